// Arranges the data as a tree of groups, modules and files. It knows nothing of the screen.
import { higher, reaches, stabilities, states } from "./data";
import type { Module, Problem, ProjectMap, Reach, SourceFile, Stability, State } from "./data";

export interface Item {
  key: string;
  kind: "group" | "module" | "file";
  /** The whole id or path. */
  name: string;
  /** The name without its parent's. */
  label: string;
  parent?: Item;
  children: Item[];
  module?: Module;
  file?: SourceFile;
  // A group takes the most pressing of its members' values.
  stability: Stability;
  state: State;
  reach: Reach;
  problems: Problem[];
}

/** How many boxes are shown at first, if groups can keep it so low. */
const comfortable = 20;

export class Model {
  readonly roots: Item[];
  readonly items = new Map<string, Item>();

  constructor(readonly map: ProjectMap) {
    this.roots = this.branches(map.modules, "");
    this.light(map.ripple.indirect, "indirect");
    this.light(map.ripple.direct, "direct");
    this.light(map.ripple.changes.map((change) => change.file), "changed");
  }

  module(id: string): Item | undefined {
    return this.items.get(`module:${id}`);
  }

  file(path: string): Item | undefined {
    return this.items.get(`file:${path}`);
  }

  /** The keys of the groups that start open: level by level while there is room, or too little to see. */
  firstOpen(): Set<string> {
    const open = new Set<string>();
    for (let shown = this.roots; shown.some((item) => item.kind === "group"); ) {
      const next = shown.flatMap((item) => (item.kind === "group" ? item.children : [item]));
      if (next.length > comfortable && shown.length >= 4) break;
      for (const item of shown) if (item.kind === "group") open.add(item.key);
      shown = next;
    }
    return open;
  }

  /** Makes the items for modules that all lie under prefix. A folder with one module in it makes no group. */
  private branches(modules: Module[], prefix: string): Item[] {
    const bySegment = new Map<string, Module[]>();
    for (const module of modules) {
      const segment = module.id.slice(prefix.length).split("/")[0] ?? "";
      bySegment.set(segment, bySegment.get(segment) ?? []).get(segment)?.push(module);
    }
    return [...bySegment].map(([segment, members]) => {
      const [only] = members;
      return only && members.length === 1 ? this.leaf(only, prefix) : this.group(`${prefix}${segment}/`, prefix, members);
    });
  }

  private group(name: string, prefix: string, members: Module[]): Item {
    const children = this.branches(members, name);
    return this.add({
      key: `group:${name}`,
      kind: "group",
      name,
      label: name.slice(prefix.length),
      children,
      stability: children.map((child) => child.stability).reduce((a, b) => higher(stabilities, a, b)),
      state: children.map((child) => child.state).reduce((a, b) => higher(states, a, b)),
      reach: "untouched",
      problems: children.flatMap((child) => child.problems),
    });
  }

  private leaf(module: Module, prefix: string): Item {
    const problems = module.problems ?? [];
    const shared = { module, stability: module.stability, state: module.state, reach: "untouched" } as const;
    const folder = commonFolder(module.files.map((file) => file.path));
    const children = module.files.map((file) =>
      this.add({
        ...shared,
        key: `file:${file.path}`,
        kind: "file",
        name: file.path,
        label: file.path.slice(folder.length),
        children: [],
        file,
        problems: problems.filter((problem) => problem.file === file.path),
      }),
    );
    const label = module.id.slice(prefix.length) || module.id;
    return this.add({ ...shared, key: `module:${module.id}`, kind: "module", name: module.id, label, children, problems });
  }

  private add(item: Item): Item {
    this.items.set(item.key, item);
    for (const child of item.children) child.parent = item;
    return item;
  }

  private light(paths: string[], reach: Reach): void {
    for (const path of paths) {
      for (const item of lineage(this.file(path))) item.reach = higher(reaches, item.reach, reach);
    }
  }
}

/** An item and all that are around it, outermost first. */
export function lineage(item: Item | undefined): Item[] {
  return item ? [...lineage(item.parent), item] : [];
}

export function within(item: Item, around: Item | undefined): boolean {
  return item === around || (item.parent !== undefined && within(item.parent, around));
}

function commonFolder(paths: string[]): string {
  let folder = paths[0]?.replace(/[^/]*$/, "") ?? "";
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  }
  return folder;
}
