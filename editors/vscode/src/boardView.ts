import type * as vscode from "vscode";
import type { Command } from "vscode-languageclient";
import type { Board, Task } from "./protocol";
import { icon, lines, type Content, type Row } from "./tree";

const WARNING = "problemsWarningIcon.foreground";
const ERROR = "problemsErrorIcon.foreground";

const stateIcons: Record<Board["state"], vscode.ThemeIcon> = {
  none: icon("circle-large-outline"),
  idle: icon("circle-large-outline"),
  running: icon("loading~spin"),
  asking: icon("comment-discussion", WARNING),
  paused: icon("debug-pause"),
  stopped: icon("warning", WARNING),
  completed: icon("pass-filled", "testing.iconPassed"),
};

const statusIcons: Record<Task["status"], vscode.ThemeIcon> = {
  pending: icon("circle-large-outline"),
  in_progress: icon("play-circle", "problemsInfoIcon.foreground"),
  testing: icon("beaker", "problemsInfoIcon.foreground"),
  bug: icon("bug", ERROR),
  completed: icon("pass", "testing.iconPassed"),
  blocked: icon("circle-slash", WARNING),
  regression: icon("error", ERROR),
  "": icon("question", ERROR),
};

const named = (actions: Command[], command: string) => actions.find((action) => action.command === command);

const textRow = (text: string, iconName: string): Row => ({ label: text.split("\n", 1).join(""), tooltip: text, icon: icon(iconName) });

function taskRow({ id, title, status, description, reason, actions }: Task): Row {
  return {
    key: id,
    label: `${id} ${title}`,
    description,
    tooltip: lines(`${id}: ${title}`, description, reason),
    icon: statusIcons[status],
    click: named(actions, "lintel.openPlan"),
    actions,
    children: reason === undefined ? [] : [textRow(reason, "info")],
  };
}

export function boardContent({ state, summary, notes, questions, tasks, actions }: Board): Content {
  if (state === "none") return { rows: [] };
  const children = notes.map((note) => textRow(note, "info"));
  const heading: Row = { key: "autopilot", label: summary, tooltip: lines(summary, ...notes), icon: stateIcons[state], actions, children };
  const asked = questions.map(
    ({ id, text, actions }): Row => ({ ...textRow(text, "question"), key: id, click: named(actions, "lintel.answerAutopilot"), actions }),
  );
  return { rows: [heading, ...asked, ...tasks.map(taskRow)] };
}
