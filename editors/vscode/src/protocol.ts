// What Lintel adds to LSP, as docs/protocol.md describes it.
import type { Command, Location } from "vscode-languageclient";

export interface Arguments {
  uri: string;
  target?: string;
  module?: string;
  run?: string;
  text?: string;
  task?: string;
  offset?: number;
}

export interface Status {
  text: string;
  tooltip: string;
  level: "ok" | "busy" | "warning" | "error";
  restricted: boolean;
  projects: Project[];
}

export interface Project {
  uri: string;
  name: string;
  state: "indexing" | "ready" | "off";
  message?: string;
  running: number;
  questions: number;
  ready: number;
  autopilot?: Board["state"];
}

export interface Place {
  file: string;
  line: number;
  location: Location;
}

export interface Ripple {
  summary: string;
  changes: Change[];
  indirect: (Place & { description: string })[];
  modules: { id: string; stability: string }[];
  tests: Test[];
  skipped: string[];
}

export interface Change extends Place {
  symbol: string;
  description: string;
  change: "added" | "removed" | "renamed" | "signature" | "body" | "assumed";
  uses: Use[];
}

export interface Use extends Place {
  description: string;
  confidence: "certain" | "possible";
  state?: "broken" | "review";
  message?: string;
}

export interface Test extends Place {
  name: string;
  run?: { command: string[]; cwd: string };
}

export interface Module {
  id: string;
  name: string;
  description: string;
  stability?: string;
  design: "none" | "invalid" | "incomplete" | "draft" | "edited" | "approved" | "stale";
  designUri?: string;
  codeUri?: string;
  files: number;
  findings: number;
  actions: Command[];
  children: Module[];
}

export interface Run {
  id: string;
  title: string;
  description: string;
  state: "running" | "asking" | "paused" | "ready" | "done" | "applied" | "failed" | "cancelled";
  agent: string;
  started: string;
  costUsd: number;
  tokens: number;
  files: string[];
  notes: string[];
  actions: Command[];
}

export interface Board {
  state: "none" | "idle" | "running" | "asking" | "paused" | "stopped" | "completed";
  summary: string;
  notes: string[];
  questions: { id: string; text: string; actions: Command[] }[];
  tasks: Task[];
  actions: Command[];
}

export interface Task {
  id: string;
  title: string;
  status: "pending" | "in_progress" | "testing" | "bug" | "completed" | "blocked" | "regression" | "";
  description: string;
  reason?: string;
  actions: Command[];
}

export interface RunFile {
  file: string;
  change: "added" | "modified" | "deleted";
  before: string;
  after: string;
  opaque?: boolean;
}

/** The answer to each request that takes Arguments. */
export interface Answers {
  "lintel/ripple": Ripple;
  "lintel/modules": { modules: Module[] };
  "lintel/map": unknown;
  "lintel/runs": { runs: Run[] };
  "lintel/board": Board;
  "lintel/runLog": { text: string; next: number; more: boolean; live: boolean };
  "lintel/runFiles": { run: Run; files: RunFile[] };
}

export const allTopics = ["code", "runs", "autopilot"] as const;
export type Topic = (typeof allTopics)[number];

export interface RunReference {
  uri: string;
  run: string;
}

export interface Question {
  run?: string;
  message: string;
  detail?: string;
  language?: "diff" | "sh" | "markdown";
  choices: string[];
  freeText?: boolean;
}
