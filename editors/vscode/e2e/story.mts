// A user's day on testdata/sample.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { withWorkbench } from "./workbench.mts";

await withWorkbench({ trusted: true }, async (code) => {
  const { page } = code;

  await code.step("the side bar opens on a quiet project", async () => {
    await code.status(/^\s*Lintel\s*$/).locator(".codicon-check").click();
    await code.row("Modules", /^cart, .*critical/).waitFor();
    await code.view("Ripple").getByText("Nothing has changed").waitFor();
    await code.screenshot("quiet");
  });

  await code.step("an unsaved edit marks the caller in a closed file", async () => {
    await code.open("tax/tax.go", "9:29");
    await page.keyboard.type(", region string");
    await code.status("1 broken").waitFor();
    await code.row("Ripple", /^TestTotal/).waitFor();
    await code.row("Ripple", /^cart.go:15, now takes 2 arguments/).click();
    await page.locator('.monaco-editor[data-uri$="/cart/cart.go"] .squiggly-warning').waitFor({ state: "attached" });
    await code.screenshot("ripple");
  });

  await code.step("undoing the edit clears it", async () => {
    await code.open("tax/tax.go");
    await code.command("File: Revert File");
    await code.view("Ripple").getByText("Nothing has changed").waitFor();
    await page.locator(".monaco-editor .squiggly-error").waitFor({ state: "detached" });
  });

  await code.step("generating asks for trust, then shows a command and a diff", async () => {
    await code.press(code.row("Modules", /^discount/), "Generate Module");
    await code.text("verify").waitFor();
    await code.screenshot("trust");
    await code.tab("Question").click();
    await code.editorButton("Answer…").click();
    await code.pick("Trust");

    await code.row("Runs", /^Generate discount, waiting for your answer/).waitFor();
    await code.status("1 question").waitFor();
    await code.notification("node --eval");
    await code.screenshot("command-prompt");
    await code.answer("node --eval", "Allow once");

    await code.tab("Proposed change").waitFor();
    await code.text("+func For(").waitFor();
    await code.lens("Allow once").waitFor();
    await code.screenshot("diff-prompt");
    await code.lens("Allow once").click();
    await code.tab("Proposed change").waitFor({ state: "detached" });
  });

  await code.step("the result opens in the diff editor, and applies", async () => {
    await code.row("Runs", /^Generate discount, ready to apply, .*, verified, .*\$/).waitFor();
    await code.answer("is ready to apply", "Show diff");
    await page.locator(".multiDiffEditor .view-line", { hasText: "order.Percent(10)" }).waitFor();
    await code.editorButton("Discard").waitFor();
    await code.screenshot("review");
    assert.equal(existsSync("discount/discount.go"), false, "nothing is written before Apply");
    await code.editorButton("Apply").click();
    await code.row("Runs", /^Generate discount, applied/).waitFor();
    await code.tab(/Generate discount/).waitFor({ state: "detached" });
    await code.row("Modules", /^discount, approved, .*2 files/).waitFor();
  });

  await code.step("a quick fix lets a module use the new one", async () => {
    await code.open("cart/cart.go", "4:9");
    await page.keyboard.type('\n"shop/discount"');
    await page.keyboard.press("Control+End");
    await page.keyboard.type("\nvar _ = discount.For\n");
    await code.open("cart/cart.go", "5:5");
    await page.locator('.monaco-editor[data-uri$="/cart/cart.go"] .squiggly-error').waitFor({ state: "attached" });
    await code.quickFix(/discount.*approve/);
    await page.locator('.monaco-editor[data-uri$="/cart/cart.go"] .squiggly-error').waitFor({ state: "detached" });
    await code.command("File: Save All Files");
    await page.locator(".tab.dirty").first().waitFor({ state: "detached" });
    await code.status(/^\s*Lintel\s*$/).waitFor();
  });

  await code.step("the map lights up as an edit is typed, and leads to the code", async () => {
    execFileSync("git", ["add", "--all"]);
    execFileSync("git", ["commit", "--quiet", "--message", "Add discounts"]);
    await code.view("Ripple").getByText("Nothing has changed").waitFor();
    await code.command("View: Close All Editors");
    await code.command("Notifications: Clear All Notifications");
    await code.open("tax/tax.go");
    await code.command("Lintel: Show Map");
    await code.webview.getByRole("treeitem", { name: "discount" }).waitFor();
    await code.webview.getByText("No symbol has changed").waitFor();

    await code.text("func Owed").click();
    await code.open("tax/tax.go", "9:29");
    await page.keyboard.type(", region string");
    await code.webview.getByRole("treeitem", { name: /cart.*uses it/ }).waitFor();
    await code.row("Ripple", /^cart.go:\d+, now takes 2 arguments/).waitFor();
    await code.command("View: Split Editor Down");
    await code.webview.getByRole("button", { name: /^cart\/cart.go:\d+/ }).first().click();
    await page.locator('.monaco-editor[data-uri$="/cart/cart.go"] .squiggly-warning').waitFor({ state: "attached" });
    await code.command("Go to Next Problem (Error, Warning, Info)");
    await page.locator(".marker-widget", { hasText: "this call passes 1" }).waitFor();
    await code.screenshot("map");
    await code.open("tax/tax.go");
    await code.command("File: Revert File");
  });

  await code.step("an affected test runs on the unsaved edit", async () => {
    await code.open("tax/tax.go", "10:35");
    await page.keyboard.type(" + 5");
    await code.row("Ripple", /^Owed, body changed/).waitFor();
    await code.press(code.row("Ripple", /^TestTotal/), "Run Test");
    await page.locator(".xterm-rows", { hasText: "FAIL: TestTotalIncludesTax" }).waitFor({ timeout: 600_000 }); // Go may have to compile its library
    await code.screenshot("test");
  });
});
