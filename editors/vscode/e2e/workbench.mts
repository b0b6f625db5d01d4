// Installs the .vsix in code-server and opens the current folder in Chromium. e2e/vscode_test.go
// runs the scripts that use this, with the arguments VSIX TOOLS_DIR SCREENSHOT_DIR and a fresh HOME.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type FrameLocator, type Locator, type Page } from "playwright-core";

const PATIENCE_MS = 180_000;
const [vsix = "", tools = "", screenshots = ""] = process.argv.slice(2);

const quietSettings = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "workbench.reduceMotion": "on",
  "workbench.tips.enabled": false,
  "chat.disableAIFeatures": true,
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "editor.cursorBlinking": "solid",
  "terminal.integrated.gpuAcceleration": "off", // so that its text is in the page
  "security.workspace.trust.startupPrompt": "never",
};

/** Waits for what Playwright cannot wait for itself. */
export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await pause(200);
  }
}

export class Workbench {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async step(name: string, play: () => Promise<void>): Promise<void> {
    const started = Date.now();
    await play();
    console.log(`ok: ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
  }

  async screenshot(name: string): Promise<void> {
    await this.page.mouse.move(0, 0); // away from tooltips
    await this.page.screenshot({ path: join(screenshots, `${name}.png`) });
  }

  /** Picks from the list that is open. */
  async pick(label: string): Promise<void> {
    await this.page.locator(".quick-input-list .label-name").getByText(label, { exact: true }).first().click();
  }

  async quickOpen(text: string): Promise<void> {
    const input = this.page.locator(".quick-input-box input");
    await until("the palette opens", async () => {
      await this.page.keyboard.press("F1");
      return input.isVisible();
    });
    await input.fill(text);
  }

  async command(title: string): Promise<void> {
    await this.quickOpen(`>${title}`);
    await this.pick(title);
  }

  /** Opens a file, with the cursor at LINE:COLUMN. */
  async open(file: string, position = "1:1"): Promise<void> {
    const name = file.replace(/.*\//, "");
    await this.quickOpen(`${join(process.cwd(), file)}:${position}`);
    await this.pick(name);
    await this.page.locator(`.editor-group-container.active .monaco-editor.focused[data-uri$="/${file}"]`).waitFor();
  }

  async quickFix(title: RegExp): Promise<void> {
    const fix = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await until(`the quick fix ${title.source} is offered`, async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("Control+.");
      return fix.waitFor({ timeout: 10_000 }).then(
        () => true,
        () => false,
      );
    });
    // The list ignores the mouse until it has moved.
    await until(`${title.source} is selected`, async () => {
      if (await fix.evaluate((row) => row.classList.contains("focused"))) return true;
      await this.page.keyboard.press("ArrowDown");
      return false;
    });
    await this.screenshot("quick-fixes");
    await this.page.keyboard.press("Enter");
  }

  status(text: string | RegExp): Locator {
    return this.page.locator('.statusbar-item[id="lintel.lintel.status"]', { hasText: text });
  }

  view(name: string): Locator {
    return this.page.locator(".sidebar .pane").filter({ has: this.page.locator(".pane-header .title", { hasText: name }) });
  }

  row(view: string, text: string | RegExp): Locator {
    return this.view(view).getByRole("treeitem", { name: text }).first();
  }

  /** Clicks one of the buttons that a row shows under the mouse. */
  async press(row: Locator, button: string): Promise<void> {
    await until(`"${button}" is pressed`, async () => {
      await row.hover();
      const target = row.getByRole("button", { name: button });
      if (!(await target.isVisible())) return false;
      await target.click();
      return true;
    });
  }

  /** Finds a notification in the notification centre, where it does not time out as a toast does. */
  async notification(text: string | RegExp, has?: Locator): Promise<Locator> {
    const found = this.page.locator(".notification-list-item:visible", { hasText: text, has }).first();
    await until(`a notification says ${String(text)}`, async () => {
      if (await found.isVisible()) return true;
      if (!(await this.page.locator(".notifications-center.visible").isVisible())) await this.page.locator('[id="status.notifications"]').click();
      return false;
    });
    return found;
  }

  async answer(text: string | RegExp, button: string): Promise<void> {
    // A run's progress repeats its question, so the text alone may find the wrong one.
    const pressable = this.page.getByRole("button", { name: button, exact: true });
    await (await this.notification(text, pressable)).locator(pressable).click();
  }

  lens(title: string | RegExp): Locator {
    return this.page.locator(".codelens-decoration a", { hasText: title }).first();
  }

  /** A line of any editor. */
  text(text: string | RegExp): Locator {
    return this.page.locator(".view-line", { hasText: text }).first();
  }

  editorButton(title: string): Locator {
    return this.page.locator(".editor-actions").getByRole("button", { name: title });
  }

  get webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  tab(title: string | RegExp): Locator {
    return this.page.getByRole("tab", { name: title });
  }
}

interface Options {
  trusted: boolean;
  settings?: object;
  keybindings?: object[];
}

export async function withWorkbench(options: Options, play: (code: Workbench) => Promise<void>): Promise<void> {
  const data = join(homedir(), "code-server");
  for (const folder of [join(data, "User"), join(data, "Machine"), screenshots]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(data, "User", "settings.json"), JSON.stringify(quietSettings));
  writeFileSync(join(data, "Machine", "settings.json"), JSON.stringify(options.settings ?? {}));
  writeFileSync(join(data, "User", "keybindings.json"), JSON.stringify(options.keybindings ?? []));
  // VSCODE_CLI keeps it from taking the machine's PATH from a login shell.
  const env = { ...process.env, VSCODE_CLI: "1", EXTENSIONS_GALLERY: "{}", SHELL: "sh" };
  const codeServer = [join(tools, "code-server/share/code-server/out/node/entry.js"), "--user-data-dir", data, "--extensions-dir", join(data, "extensions")];
  execFileSync(process.execPath, [...codeServer, "--install-extension", vsix], { env });

  const flags = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check", "--disable-proxy"];
  if (options.trusted) flags.push("--disable-workspace-trust");
  const server = spawn(process.execPath, [...codeServer, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(server, "exit");
  try {
    let address: string | undefined;
    createInterface(server.stdout).on("line", (line) => (address ??= /listening on (http:\S+)/.exec(line)?.[1]));
    await until("code-server listens", () => {
      if (server.exitCode !== null) throw new Error(`code-server exited with ${server.exitCode}`);
      return address !== undefined;
    });
    await inBrowser(`${address ?? ""}?folder=${encodeURIComponent(process.cwd())}`, play);
  } finally {
    if (server.pid !== undefined && server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    await exited;
  }
}

async function inBrowser(url: string, play: (code: Workbench) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: join(tools, "bin", "chromium"),
    chromiumSandbox: process.getuid?.() !== 0, // Chromium cannot use its sandbox as root
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    timeout: PATIENCE_MS,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1500, height: 820 } });
    page.setDefaultTimeout(PATIENCE_MS);
    const code = new Workbench(page);
    await page.goto(url);
    await play(code).catch(async (error: unknown) => {
      await code.screenshot(`failure-${basename(process.argv[1] ?? "", ".mts")}`);
      throw error;
    });
  } finally {
    await browser.close();
  }
}
