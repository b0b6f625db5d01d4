import type * as vscode from "vscode";
import type { Run } from "./protocol";
import { count } from "./text";
import { icon, lines, type Row } from "./tree";

const stateIcons: Record<Run["state"], vscode.ThemeIcon> = {
  running: icon("loading~spin"),
  asking: icon("comment-discussion", "problemsWarningIcon.foreground"),
  paused: icon("debug-pause"),
  ready: icon("git-pull-request", "problemsInfoIcon.foreground"),
  done: icon("check"),
  applied: icon("pass", "testing.iconPassed"),
  failed: icon("error", "problemsErrorIcon.foreground"),
  cancelled: icon("circle-slash"),
};

const clicks: Partial<Record<Run["state"], string>> = { asking: "lintel.answerRun", ready: "lintel.showRunDiff" };

const isRecord = (file: string) => file.startsWith(".lintel/");

function agentRow({ agent, costUsd, tokens }: Run): Row {
  const spent = [costUsd > 0 && `$${costUsd.toFixed(costUsd < 0.01 ? 3 : 2)}`, tokens > 0 && count(tokens, "token")];
  return { label: agent, description: spent.filter(Boolean).join(", "), icon: icon("hubot") };
}

export function runRow(uri: string, run: Run, newest: boolean): Row {
  const click = clicks[run.state] ?? "lintel.showRunLog";
  const notes = run.notes.map((note): Row => ({ label: note.split("\n", 1).join(""), tooltip: note, icon: icon("info") }));
  const files = run.files.toSorted((a, b) => Number(isRecord(a)) - Number(isRecord(b))).map(
    (file): Row => ({
      label: file,
      icon: icon("diff"),
      click: { title: "Show Changes", command: "lintel.review.file", arguments: [{ uri, run: run.id }, file] },
    }),
  );
  return {
    key: run.id,
    label: run.title,
    description: run.description,
    tooltip: lines(run.title, run.description, `Run ${run.id}, started ${new Date(run.started).toLocaleString()}`),
    icon: stateIcons[run.state],
    click: run.actions.find((action) => action.command === click),
    actions: run.actions,
    children: [agentRow(run), ...notes, ...files],
    folded: !newest,
  };
}
