// What the Runs view can do with a run besides applying it.
import { withWorkbench } from "./workbench.mts";

await withWorkbench({ trusted: true }, async (code) => {
  const { page } = code;
  const generation = (state: string) => code.row("Runs", new RegExp(`^Generate discount, ${state}`));

  await code.step("the palette starts a run, and its log follows it", async () => {
    await code.status("Lintel").locator(".codicon-check").click();
    await code.command("Lintel: Generate Module");
    await code.pick("discount");
    await code.tab("Proposed change").waitFor();
    await code.press(generation("waiting"), "Show Run Log");
    await page.locator(".output-view .view-line", { hasText: "builtin" }).first().waitFor();
  });

  await code.step("cancelling withdraws its question", async () => {
    await code.press(generation("waiting"), "Cancel Run");
    await generation("cancelled").waitFor();
    await code.tab("Proposed change").waitFor({ state: "detached" });
  });

  await code.step("resumed, it asks again, also after the window is reloaded", async () => {
    await code.press(generation("cancelled"), "Resume Run");
    await generation("waiting").waitFor();
    await code.tab("Proposed change").waitFor();
    await code.screenshot("log");
    await page.reload();
    await code.lens("Allow once").waitFor();
    await generation("waiting").getByText("Generate discount").click();
    await code.pick("Allow once");
    await generation("ready to apply").waitFor();
  });

  await code.step("one of its files opens in the diff editor, and is discarded from there", async () => {
    await code.row("Runs", /^discount\/discount.go/).click();
    await page.locator(".monaco-diff-editor .view-line", { hasText: "order.Percent(10)" }).first().waitFor();
    await code.editorButton("Apply").waitFor();
    await code.screenshot("review-file");
    await code.editorButton("Discard").click();
    await code.answer("was never applied", "Delete");
    await code.tab(/Generate discount/).waitFor({ state: "detached" });
  });

  await code.step("a requirement that is typed in starts a plan, whose question takes a typed answer", async () => {
    await code.view("Runs").getByRole("button", { name: "Plan a Requirement", exact: true }).click();
    await page.getByPlaceholder("gift card").fill("Customers can pay with a gift card");
    await code.screenshot("requirement");
    await page.keyboard.press("Enter");
    await code.answer("In which currency?", "Answer…");
    await page.locator(".quick-input-message", { hasText: "In which currency?" }).waitFor();
    await page.locator(".quick-input-box input").fill("Euros only.");
    await page.keyboard.press("Enter");
    await code.command("Notifications: Clear All Notifications");
    await code.row("Runs", /^Plan.*running/).waitFor();
    await code.press(code.row("Runs", /^Plan/), "Cancel Run");
    await code.row("Runs", /^Plan.*cancelled/).waitFor();
  });

  await code.step("the walkthrough opens", async () => {
    await code.command("Lintel: Get Started");
    await page.getByText("See what an edit affects").first().waitFor();
    await code.webview.getByText("It needs no set-up").waitFor();
    await code.screenshot("walkthrough");
  });
});
