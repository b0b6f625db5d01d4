// A plan is worked to completion from its lenses and from the Autopilot view.
import { withWorkbench } from "./workbench.mts";

await withWorkbench({ trusted: true }, async (code) => {
  const { page } = code;
  const row = (text: RegExp) => code.row("Autopilot", text);

  await code.step("the view shows the checkout's plan, and a click opens a task", async () => {
    await code.status("Lintel").locator(".codicon-check").waitFor();
    await code.command("Lintel: Focus on Autopilot View");
    for (const other of ["Ripple", "Modules", "Runs"]) await code.view(other).locator(".pane-header .title").click(); // a view draws only the rows that fit
    await row(/^Not running, 0 of 3 tasks done/).waitFor();
    await row(/^F002 Say goodbye, pending, waits for F001/).getByText("Say goodbye").click();
    await code.tab(/plan\.md/).waitFor();
  });

  await code.step("a lens runs one task, and then shows its status on the branch", async () => {
    await code.lens("Run F001").click();
    await code.lens(/^Trust$/).click();
    await row(/^F001 Say hello, completed/).waitFor();
    await code.lens("On lintel/autopilot: completed").waitFor();
    await code.lens("Run F002").waitFor();
  });

  await code.step("resumed from the view, it asks for a permission and then for an answer", async () => {
    await code.press(row(/^Not running, 1 of 3/), "Start or Resume Autopilot");
    await code.lens("Allow once").click();
    await row(/^F003 \(Sign it\) is blocked/).waitFor();
    await code.status("1 question").waitFor();
    await code.screenshot("board");
    await code.answer("nobody knows the name", "Answer…");
    await page.locator(".quick-input-message", { hasText: "F003 (Sign it) is blocked" }).waitFor();
    await page.locator(".quick-input-box input").fill("Sign it as Ada.");
    await page.keyboard.press("Enter");
    await row(/^Completed, 3 of 3 tasks done/).waitFor();
    await code.notification("every task is completed");
    await code.screenshot("board-completed");
  });
});
