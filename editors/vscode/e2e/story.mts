// A user's day on testdata/sample.
import assert from "node:assert/strict";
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
    await code.row("Ripple", /^cart.go:15, Owed now takes 2 arguments/).click();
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
    await code.text("go build ./discount/...").waitFor();
    await code.screenshot("trust");
    await code.answer("Trust these settings", "Trust");

    await code.row("Runs", /^Generate discount, waiting for your answer/).waitFor();
    await code.status("1 question").waitFor();
    await code.notification("node --eval");
    await code.screenshot("command-prompt");
    await code.answer("node --eval", "Allow once");

    await code.tab("Proposed change.diff").waitFor();
    await code.text("+func For(order money.Amount)").waitFor();
    await code.lens("Allow once").waitFor();
    await code.screenshot("diff-prompt");
    await code.lens("Allow once").click();
    await code.tab("Proposed change.diff").waitFor({ state: "detached" });
  });

  await code.step("the result opens in the diff editor, and applies", async () => {
    await code.row("Runs", /^Generate discount, ready to apply, .*, verified, (\$|\d+ tokens)/).waitFor();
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
    await code.screenshot("quick-fix");
    await code.command("File: Save All Files");
    await code.status(/^\s*Lintel\s*$/).waitFor();
  });
});
