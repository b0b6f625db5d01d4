import * as vscode from "vscode";

/** The column next to what the user has open, or their own if that is empty. */
export function beside(): vscode.ViewColumn {
  return vscode.window.tabGroups.activeTabGroup.activeTab ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
}
