import * as vscode from "vscode";
import type { Server } from "./server";
import { count } from "./text";
import { lines } from "./tree";

const levelIcons = { ok: "check", busy: "loading~spin", warning: "warning", error: "error" };
const downTexts = {
  starting: "$(loading~spin) Lintel",
  running: "$(loading~spin) Lintel",
  restarting: "$(loading~spin) Lintel: restarting",
  stopped: "$(error) Lintel: stopped",
};

/** Shows the server's state in the status bar, on the Runs view's badge, and to the conditions in package.json. */
export function showStatus(server: Server, runs: vscode.TreeView<unknown>): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left);
  item.name = "Lintel";
  item.show();

  function update(): void {
    const { life, status, projects } = server;
    const total = (field: "questions" | "ready" | "running") => projects.reduce((sum, project) => sum + project[field], 0);
    const waiting = total("questions") + total("ready");
    runs.badge = waiting > 0 ? { value: waiting, tooltip: `${count(waiting, "run")} waiting for you` } : undefined;
    void vscode.commands.executeCommand("setContext", "lintel.state", life === "stopped" ? life : status ? (projects.length > 0 ? "ready" : "empty") : "starting");

    const alarm = life === "stopped" ? "errorBackground" : total("questions") > 0 && "warningBackground";
    item.backgroundColor = alarm ? new vscode.ThemeColor(`statusBarItem.${alarm}`) : undefined;
    if (status) {
      const picture = status.restricted && status.level === "ok" ? "workspace-untrusted" : levelIcons[status.level];
      item.text = `$(${picture}) Lintel${status.text && `: ${status.text}`}`;
      item.tooltip = lines(status.tooltip, "Click to open the side bar.");
      const flying = projects.some(({ autopilot }) => autopilot === "running" || autopilot === "asking");
      item.command = flying ? "lintel.autopilot.focus" : waiting + total("running") > 0 ? "lintel.runs.focus" : "lintel.ripple.focus";
    } else {
      item.text = downTexts[life];
      item.tooltip = life === "stopped" ? "Click to start the server again." : "Click to see the server's output.";
      item.command = life === "stopped" ? "lintel.restart" : "lintel.showOutput";
    }
  }
  update();
  return vscode.Disposable.from(item, server.onStatus(update));
}
