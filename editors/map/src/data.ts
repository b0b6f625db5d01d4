// What the page is given. It mirrors internal/project/projectmap/projectmap.go.

export interface ProjectMap {
  name: string;
  modules: Module[];
  dependencies: Dependency[];
  ripple: Ripple;
  skipped: { file: string; reason: string }[] | null;
}

/** From the least care to the most. */
export const stabilities = ["volatile", "stable", "critical"] as const;
export type Stability = (typeof stabilities)[number];

/** From the best to the worst. */
export const states = ["approved", "none", "draft", "edited", "incomplete", "stale", "invalid"] as const;
export type State = (typeof states)[number];

/** From the best to the worst. */
export const verdicts = ["allowed", "accepted", "ring", "forbidden"] as const;
export type Verdict = (typeof verdicts)[number];

export function fails(verdict: Verdict): boolean {
  return verdict === "ring" || verdict === "forbidden";
}

/** How near the ripple comes, from the farthest to the nearest. */
export const reaches = ["untouched", "indirect", "direct", "changed"] as const;
export type Reach = (typeof reaches)[number];

/** Returns whichever value comes later in its scale. */
export function higher<T>(scale: readonly T[], a: T, b: T): T {
  return scale.indexOf(b) > scale.indexOf(a) ? b : a;
}

export interface Place {
  file: string;
  line: number;
}

export interface Module {
  id: string;
  stability: Stability;
  state: State;
  design?: string;
  files: SourceFile[];
  problems?: Problem[];
}

export interface SourceFile {
  path: string;
  role?: string;
  imports?: Record<string, number>;
  services?: { type: string; to: string; line: number }[];
}

export interface Problem extends Place {
  message: string;
}

export interface Dependency {
  from: string;
  to: string;
  files: number;
  requests?: number;
  verdict: Verdict;
  reason?: string;
}

export interface Ripple {
  summary: string;
  changes: Change[];
  direct: string[];
  indirect: string[];
}

export interface Change extends Place {
  symbol: string;
  change: string;
  uses: (Place & { confidence: string })[];
}
