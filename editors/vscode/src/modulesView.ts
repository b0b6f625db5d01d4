import type * as vscode from "vscode";
import type { Module } from "./protocol";
import { count } from "./text";
import { icon, lines, open, type Row } from "./tree";

const designIcons: Record<Module["design"], vscode.ThemeIcon> = {
  none: icon("package"),
  invalid: icon("error", "problemsErrorIcon.foreground"),
  incomplete: icon("circle-large-outline", "problemsWarningIcon.foreground"),
  draft: icon("edit", "problemsInfoIcon.foreground"),
  edited: icon("edit", "problemsWarningIcon.foreground"),
  approved: icon("pass", "testing.iconPassed"),
  stale: icon("history", "problemsWarningIcon.foreground"),
};

const holdsFindings = (module: Module): boolean => module.findings > 0 || module.children.some(holdsFindings);

function iconOf(module: Module): vscode.ThemeIcon {
  const { design, stability } = module;
  if (holdsFindings(module) && (design === "approved" || design === "none")) return icon("warning", "problemsWarningIcon.foreground");
  return stability === undefined ? icon("folder") : designIcons[design];
}

export function moduleRow(module: Module, _index: number, siblings: Module[]): Row {
  const target = module.designUri ?? module.codeUri;
  return {
    key: module.id,
    label: module.name,
    description: module.description,
    tooltip: lines(
      module.id,
      `Design: ${module.design}`,
      module.stability && `Stability: ${module.stability}`,
      count(module.files, "file"),
      module.findings > 0 && count(module.findings, "finding"),
    ),
    icon: iconOf(module),
    click: target === undefined ? undefined : open(target),
    actions: module.actions,
    children: module.children.map(moduleRow),
    folded: siblings.length > 1,
  };
}
