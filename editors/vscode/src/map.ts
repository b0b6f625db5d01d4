import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import { chooseProject, showFailure } from "./commands";
import type { Server } from "./server";

const VIEW_TYPE = "lintel.map";
const MAX_PAGE_BYTES = 32 << 20;
const options: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

type PageMessage = { type: "ready" } | { type: "open"; file: string; line?: number };

/** Hosts the map page, as docs/map.md describes, and keeps it current while it can be seen. */
export class MapPanel implements vscode.Disposable {
  private shown: { panel: vscode.WebviewPanel; project: string } | undefined;
  private readonly send: () => void;
  private readonly registrations: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.send = coalesce(async () => {
      const shown = this.shown;
      if (!shown?.panel.visible) return;
      const map = await server.request("lintel/map", { uri: shown.project });
      if (shown === this.shown) await shown.panel.webview.postMessage({ type: "map", map });
    }, server.logError);
    this.registrations = vscode.Disposable.from(
      server.onChange((topic) => {
        if (topic === "code") this.send();
      }),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: (panel) => this.show(panel) }),
    );
  }

  async show(restored?: vscode.WebviewPanel): Promise<void> {
    const project = await chooseProject(this.server);
    if (project === undefined) {
      restored?.dispose();
      return;
    }
    const page = await promisify(execFile)(this.server.program, ["graph", "--format", "html", "--hosted"], { cwd: homedir(), maxBuffer: MAX_PAGE_BYTES });
    if (!restored && this.shown?.project === project) {
      this.shown.panel.reveal();
      return;
    }
    this.shown?.panel.dispose();
    const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const panel = restored ?? vscode.window.createWebviewPanel(VIEW_TYPE, "Lintel Map", column, { retainContextWhenHidden: true });
    this.shown = { panel, project };
    panel.onDidDispose(() => (this.shown = undefined));
    panel.onDidChangeViewState(this.send);
    panel.webview.onDidReceiveMessage((message: PageMessage) => {
      if (message.type === "ready") this.send();
      else openBeside(panel, project, message.file, message.line).catch(showFailure);
    });
    panel.webview.options = options;
    panel.webview.html = page.stdout;
  }

  dispose(): void {
    this.registrations.dispose();
  }
}

async function openBeside(panel: vscode.WebviewPanel, project: string, file: string, line = 1): Promise<void> {
  if (file.split(/[/\\]/).includes("..")) throw new Error(`${file} is outside the project.`);
  const other = vscode.window.tabGroups.all.find((group) => group.viewColumn !== panel.viewColumn);
  const start = new vscode.Position(Math.max(line - 1, 0), 0);
  await vscode.window.showTextDocument(vscode.Uri.joinPath(vscode.Uri.parse(project), file), {
    viewColumn: other?.viewColumn ?? vscode.ViewColumn.Beside,
    selection: new vscode.Range(start, start),
  });
}
