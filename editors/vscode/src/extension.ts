// Presents the language server's answers. It never analyses code or decides what may be done.
import { delimiter, dirname, isAbsolute } from "node:path";
import * as vscode from "vscode";
import { boardContent } from "./boardView";
import { settings } from "./client";
import { register, registerServerCommands, showFailure } from "./commands";
import { MapPanel } from "./map";
import { moduleRow } from "./modulesView";
import { allTopics, type RunReference } from "./protocol";
import { Questions } from "./questions";
import { Review } from "./review";
import { rippleContent, runTest } from "./rippleView";
import { RunLog } from "./runLog";
import { runRow } from "./runsView";
import { Server } from "./server";
import { showStatus } from "./statusBar";
import { createView } from "./tree";

let stop: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const questions = new Questions();
  const server = new Server(context.asAbsolutePath(process.platform === "win32" ? "bin/lintel.exe" : "bin/lintel"), questions.ask);
  const review = new Review(server);
  const runLog = new RunLog(server);
  const map = new MapPanel(server);
  stop = () => server.stop();

  const runs = createView("lintel.runs", server, ["runs"], async (uri) => ({
    rows: (await server.request("lintel/runs", { uri })).runs.map((run, index) => runRow(uri, run, index === 0)),
  }));
  const onReviewed = (command: string) => () => review.active && server.execute(command, [review.active]);

  function extendTerminalPath(): void {
    const variables = context.environmentVariableCollection;
    variables.description = "Makes the lintel command available";
    if (settings().get("terminalCommand") && isAbsolute(server.program)) variables.append("PATH", delimiter + dirname(server.program));
    else variables.clear();
  }

  context.subscriptions.push(
    questions,
    review,
    runLog,
    map,
    runs,
    createView("lintel.ripple", server, ["code"], async (uri) => rippleContent(await server.request("lintel/ripple", { uri }))),
    createView("lintel.modules", server, ["code", "runs"], async (uri) => ({
      rows: (await server.request("lintel/modules", { uri })).modules.map(moduleRow),
    })),
    createView("lintel.autopilot", server, ["autopilot"], async (uri) => boardContent(await server.request("lintel/board", { uri }))),
    showStatus(server, runs),

    registerServerCommands(server),
    register("lintel.showMap", () => map.show()),
    register("lintel.runTest", runTest),
    register("lintel.review.file", (run: RunReference, file: string) => review.show(run, file)),
    register("lintel.review.apply", onReviewed("lintel.applyRun")),
    register("lintel.review.discard", onReviewed("lintel.discardRun")),
    register("lintel.restart", () => server.restart()),
    register("lintel.showOutput", () => server.log.show()),
    register("lintel.openWalkthrough", () => vscode.commands.executeCommand("workbench.action.openWalkthrough", `${context.extension.id}#start`)),

    server.onShowRun((shown) => {
      if (shown.view === "log") runLog.show(shown);
      else review.show(shown).catch(showFailure);
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => server.refresh(...allTopics)),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (!change.affectsConfiguration("lintel")) return;
      extendTerminalPath();
      await (change.affectsConfiguration("lintel.path") ? server.restart() : server.applySettings());
    }),
  );
  extendTerminalPath();
  void server.restart();
}

export function deactivate(): Promise<void> | undefined {
  return stop?.();
}
