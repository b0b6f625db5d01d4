// What the user has opened, selected and searched for. It outlives each new map.
import type { ProjectMap } from "./data";
import { lineage, Model, within } from "./model";
import type { Item } from "./model";

/** Up to this many dependencies are all drawn at first. */
const few = 30;

export class MapState {
  model: Model;
  open: Set<string>;
  allLinks: boolean;
  query = "";
  private selectedKey = "";

  constructor(map: ProjectMap) {
    this.model = new Model(map);
    this.open = this.model.firstOpen();
    this.allLinks = map.dependencies.length <= few;
  }

  replace(map: ProjectMap): void {
    const wasEmpty = this.model.roots.length === 0;
    this.model = new Model(map);
    this.open = wasEmpty ? this.model.firstOpen() : new Set([...this.open].filter((key) => this.model.items.get(key)?.children.length));
    this.select(this.selected);
  }

  get selected(): Item | undefined {
    return this.model.items.get(this.selectedKey);
  }

  /** Selects an item, or nothing, and opens what is around it. */
  select(item?: Item): void {
    this.selectedKey = item?.key ?? "";
    for (const around of lineage(item?.parent)) this.open.add(around.key);
  }

  toggle(item: Item): void {
    if (!this.open.delete(item.key) && item.children.length > 0) this.open.add(item.key);
    if (this.selected && within(this.selected, item)) this.select(item);
  }

  /** The modules, then files, whose name or changed symbols hold every word of the query. */
  matches(): Item[] {
    const words = fold(this.query).split(/\s+/).filter(Boolean);
    const holds = (text: string) => words.length > 0 && words.every((word) => fold(text).includes(word));
    const changed = new Set(this.model.map.ripple.changes.filter((change) => holds(change.symbol)).map((change) => change.file));
    const rank = (item: Item) => (item.kind === "file" ? 2 : 0) + (holds(item.label) ? 0 : 1);
    return [...this.model.items.values()]
      .filter((item) => holds(item.name) || (item.kind === "file" && changed.has(item.name)))
      .sort((a, b) => rank(a) - rank(b) || a.name.length - b.name.length);
  }
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

/** What the page's parts can ask for. */
export interface Actions {
  select: (item?: Item) => void;
  toggle: (item: Item) => void;
  /** Opens a file in the editor, or a box on the map. */
  activate: (item: Item) => void;
}
