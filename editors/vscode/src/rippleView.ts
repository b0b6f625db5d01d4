import { posix } from "node:path";
import * as vscode from "vscode";
import type { Change, Place, Ripple, Test, Use } from "./protocol";
import { count } from "./text";
import { type Content, goTo, icon, lines, type Row } from "./tree";

const MAX_UNFOLDED = 10;

const changeIcons: Record<Change["change"], vscode.ThemeIcon> = {
  added: icon("diff-added", "gitDecoration.addedResourceForeground"),
  removed: icon("diff-removed", "gitDecoration.deletedResourceForeground"),
  renamed: icon("diff-renamed", "gitDecoration.modifiedResourceForeground"),
  signature: icon("diff-modified", "gitDecoration.modifiedResourceForeground"),
  body: icon("diff-modified"),
  assumed: icon("target"),
};

const useIcons = {
  broken: icon("warning", "problemsWarningIcon.foreground"),
  review: icon("eye", "problemsInfoIcon.foreground"),
  certain: icon("references"),
  possible: icon("question"),
};

export function rippleContent(ripple: Ripple): Content {
  const groups: Row[] = [
    { label: "Affected tests", icon: icon("beaker"), children: ripple.tests.map(testRow), folded: ripple.tests.length > MAX_UNFOLDED },
    {
      label: "Modules reached",
      icon: icon("package"),
      folded: ripple.modules.length > MAX_UNFOLDED,
      children: ripple.modules.map(({ id, stability }) => ({
        label: id,
        description: stability,
        icon: stability === "critical" ? icon("flame", "problemsWarningIcon.foreground") : icon("package"),
      })),
    },
    {
      label: "Reached indirectly",
      icon: icon("type-hierarchy-sub"),
      folded: true,
      children: ripple.indirect.map((reached) => placeRow(reached, reached.description, icon("file"))),
    },
    { label: "Files not analysed", icon: icon("circle-slash"), folded: true, children: ripple.skipped.map((label) => ({ label })) },
  ];
  return {
    message: ripple.changes.length > 0 ? ripple.summary : undefined,
    rows: [
      ...ripple.changes.map((change) => changeRow(change, ripple.changes.length > MAX_UNFOLDED)),
      ...groups.flatMap((group) => (group.children?.length ? { ...group, description: String(group.children.length) } : [])),
    ],
  };
}

function placeRow(place: Place, description: string, picture: vscode.ThemeIcon): Row {
  return {
    key: place.file,
    label: `${posix.basename(place.file)}:${place.line}`,
    description,
    tooltip: lines(`${place.file}:${place.line}`, description),
    icon: picture,
    click: goTo(place),
  };
}

function changeRow(change: Change, crowded: boolean): Row {
  return {
    key: `${change.file}:${change.symbol}`,
    label: change.symbol,
    description: change.description,
    tooltip: lines(`${change.file}:${change.line}`, change.description, count(change.uses.length, "use")),
    icon: changeIcons[change.change],
    click: goTo(change),
    children: change.uses.map((use) => useRow(use, change.symbol)),
    folded: (crowded || change.uses.length > MAX_UNFOLDED) && !change.uses.some((use) => use.state === "broken"),
  };
}

/** The row above names the symbol, and the side bar is narrow. */
function useRow(use: Use, symbol: string): Row {
  const brief = use.message?.startsWith(`${symbol} `) ? use.message.slice(symbol.length + 1) : use.message;
  return {
    ...placeRow(use, brief ?? use.description, useIcons[use.state ?? use.confidence]),
    tooltip: lines(`${use.file}:${use.line} ${use.description}`, use.message),
  };
}

function testRow(test: Test): Row {
  return {
    label: test.name || posix.basename(test.file),
    description: test.file,
    tooltip: lines(`${test.file}:${test.line}`, test.run?.command.join(" ")),
    icon: icon("beaker"),
    click: goTo(test),
    actions: test.run && [{ title: "Run Test", command: "lintel.runTest", arguments: [test] }],
  };
}

/** Runs a test as a task: in the terminal panel, with no shell, and after unsaved files are saved. */
export async function runTest({ name, file, run, location }: Test): Promise<void> {
  const [program, ...args] = run?.command ?? [];
  if (program === undefined || !vscode.workspace.isTrusted) return;
  const task = new vscode.Task(
    { type: "lintel", test: `${file}:${name}` },
    vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(location.uri)) ?? vscode.TaskScope.Workspace,
    name || file,
    "Lintel",
    new vscode.ProcessExecution(program, args, { cwd: run?.cwd }),
    [],
  );
  task.presentationOptions = { clear: true, showReuseMessage: false };
  await vscode.tasks.executeTask(task);
}
