// Restricted Mode, and a server that crashes.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { until, withWorkbench } from "./workbench.mts";

// Each start of the server leaves a file named after its process id, which holds its PATH. While "crash" exists, it dies at once.
const starts = join(homedir(), "starts");
const crash = join(homedir(), "crash");
const launcher = join(homedir(), "launcher");
mkdirSync(starts);
writeFileSync(launcher, `#!/bin/sh\necho "$PATH" >"$HOME/starts/$$"\n[ ! -e "$HOME/crash" ] || exit 1\nexec lintel "$@"\n`, { mode: 0o755 });
const startsSoFar = () =>
  readdirSync(starts)
    .map((pid) => ({ pid: Number(pid), at: statSync(join(starts, pid)).mtimeMs }))
    .sort((a, b) => a.at - b.at);

function killServer(): void {
  const server = startsSoFar().at(-1);
  assert.ok(server);
  process.kill(server.pid, "SIGKILL");
}

const keybindings = [{ key: "ctrl+alt+g", command: "runCommands", args: { commands: ["lintel.generateAll"] } }];

await withWorkbench({ trusted: false, settings: { "lintel.path": launcher }, keybindings }, async (code) => {
  const { page } = code;
  const squiggle = page.locator('.monaco-editor[data-uri$="/tax/tax.go"] .squiggly-error').first();

  await code.step("in Restricted Mode an edit is diagnosed", async () => {
    await code.status("Lintel").locator(".codicon-workspace-untrusted").click();
    await code.open("tax/tax.go", "9:29");
    await page.keyboard.type(", region string");
    await squiggle.waitFor({ state: "attached" });
    await code.row("Ripple", /^cart.go:15, now takes 2 arguments/).waitFor();
    assert.equal(startsSoFar().length, 1, "the user's lintel.path counts, and the workspace's does not");
    assert.doesNotMatch(readFileSync(join(starts, String(startsSoFar()[0]?.pid)), "utf8"), /\/usr\/bin/, "the machine's programs are out of reach");
  });

  await code.step("nothing offers to run, and a key bound to a run is refused", async () => {
    await code.view("Runs").getByText("Agents cannot run in Restricted Mode").waitFor();
    for (const row of [code.row("Ripple", /^TestTotal/), code.row("Modules", /^discount/)]) {
      await row.hover();
      assert.equal(await row.locator(".action-item").count(), 0);
    }
    await code.quickOpen(">Lintel: ");
    await page.locator(".quick-input-list").getByText("Lintel: Create Design").waitFor();
    assert.doesNotMatch(await page.locator(".quick-input-list").innerText(), /Agent|Generate|Apply/);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+Alt+g");
    await code.notification(/restricted|trust/i);
    await code.screenshot("restricted");
  });

  await code.step("a killed server comes back, and is told the unsaved edit", async () => {
    killServer();
    await until("the server is started again", () => startsSoFar().length === 2);
    await code.status("1 broken").waitFor();
    await squiggle.waitFor({ state: "attached" });
  });

  await code.step("a server that keeps crashing is tried ever more slowly, then left stopped", async () => {
    writeFileSync(crash, "");
    killServer();
    await code.status("stopped").waitFor();
    await code.notification("keeps crashing");
    await code.screenshot("stopped");
    const times = startsSoFar().map(({ at }) => at).slice(-5);
    [2000, 4000, 8000, 16_000].forEach((least, i) => assert.ok((times[i + 1] ?? 0) - (times[i] ?? 0) >= least, `wait ${i} of ${times.join()}`));
    rmSync(crash);
  });

  await code.step("a missing program is named, and the status bar starts the server again", async () => {
    renameSync(launcher, `${launcher}.away`);
    await code.answer("keeps crashing", "Restart");
    await code.notification("Check the setting lintel.path");
    renameSync(`${launcher}.away`, launcher);
    await code.status("stopped").click();
    await code.status("1 broken").waitFor();
  });

  await code.step("trusting the folder lifts the restriction", async () => {
    await code.command("Notifications: Clear All Notifications");
    await code.view("Runs").getByRole("button", { name: "Manage Workspace Trust" }).click();
    await page.locator(".workspace-trust-editor").getByRole("button", { name: /^Trust/ }).first().click();
    await code.view("Runs").getByText("Agents work in their own copy").waitFor({ state: "attached" });
    await code.row("Modules", /^discount/).getByLabel("Generate Module").waitFor({ state: "attached" });
  });
});
