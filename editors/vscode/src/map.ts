import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import { beside } from "./columns";
import { chooseProject, showFailure } from "./commands";
import type { Server } from "./server";

const VIEW_TYPE = "lintel.map";
const MAX_PAGE_BYTES = 32 << 20;
const options: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

interface OpenMessage {
  type: "open";
  file: string;
  line?: number;
}

/** Hosts the map page, as docs/map.md describes, and keeps it current while it can be seen. */
export class MapPanel implements vscode.Disposable {
  private shown: { panel: vscode.WebviewPanel; project: string } | undefined;
  private codeColumn = vscode.window.activeTextEditor?.viewColumn; // where the user last edited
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
      vscode.window.onDidChangeActiveTextEditor((editor) => (this.codeColumn = editor?.viewColumn ?? this.codeColumn)),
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
    const panel = restored ?? vscode.window.createWebviewPanel(VIEW_TYPE, "Lintel Map", beside(), { retainContextWhenHidden: true });
    this.shown = { panel, project };
    panel.onDidDispose(() => (this.shown = undefined));
    panel.onDidChangeViewState(this.send);
    panel.webview.onDidReceiveMessage((message: { type: "ready" } | OpenMessage) => {
      if (message.type === "ready") this.send();
      else openBeside(panel, this.codeColumn, project, message).catch(showFailure);
    });
    panel.webview.options = options;
    panel.webview.html = page.stdout;
  }

  dispose(): void {
    this.registrations.dispose();
  }
}

async function openBeside(panel: vscode.WebviewPanel, column: vscode.ViewColumn | undefined, project: string, { file, line = 1 }: OpenMessage): Promise<void> {
  if (file.split(/[/\\]/).includes("..")) throw new Error(`${file} is outside the project.`);
  const start = new vscode.Position(Math.max(line - 1, 0), 0);
  await vscode.window.showTextDocument(vscode.Uri.joinPath(vscode.Uri.parse(project), file), {
    viewColumn: column === undefined || column === panel.viewColumn ? vscode.ViewColumn.Beside : column,
    selection: new vscode.Range(start, start),
  });
}
