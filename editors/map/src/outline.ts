// The list beside the drawing. It holds the same items, for the keyboard and for screen readers.
import { count, element, visible } from "./dom";
import { lineage } from "./model";
import type { Item } from "./model";
import type { Actions, MapState } from "./state";

const mostMatches = 200;
const reachWords = { untouched: "", indirect: "reached", direct: "uses it", changed: "changed" };

export class Outline {
  private rows: Item[] = [];

  constructor(
    private readonly list: HTMLElement,
    private readonly state: MapState,
    private readonly actions: Actions,
  ) {
    list.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.press(event.key)) event.preventDefault();
    });
    // Rows are replaced at each click, so the second of a double click is told by its count.
    list.addEventListener("click", (event) => {
      const target = event.target as Element;
      const item = this.rows[Number(target.closest<HTMLElement>(".row")?.dataset.index)];
      if (!item) return;
      if (target.matches(".twisty") && item.children.length > 0) actions.toggle(item);
      else if (event.detail === 2) actions.activate(item);
      else actions.select(item);
    });
  }

  draw(): void {
    const { model, open, query, selected } = this.state;
    const unfold = (items: Item[]): Item[] => items.flatMap((item) => [item, ...(open.has(item.key) ? unfold(item.children) : [])]);
    const all = query ? this.state.matches() : unfold(model.roots);
    this.rows = query ? all.slice(0, mostMatches) : all;
    const rest = all.length - this.rows.length;
    const note = (query && all.length === 0 && "Nothing matches.") || (rest > 0 && `${rest} more; type more of the name.`);
    this.list.replaceChildren(...this.rows.map((item, index) => this.row(item, index)), ...(note ? [element("p", "note", note)] : []));
    const at = selected ? this.rows.indexOf(selected) : -1;
    if (at >= 0) this.list.setAttribute("aria-activedescendant", `row-${at}`);
    else this.list.removeAttribute("aria-activedescendant");
  }

  reveal(): void {
    this.list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** Acts on a key, and reports whether it means anything here. */
  press(key: string): boolean {
    const { selected, open } = this.state;
    const at = selected ? this.rows.indexOf(selected) : -1;
    const item = this.rows[at];
    const go = (index: number) => this.actions.select(this.rows[Math.max(0, Math.min(index, this.rows.length - 1))]);
    const moves: Record<string, number | undefined> = { ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 10, PageUp: at - 10, Home: 0, End: Infinity };
    const move = moves[key];
    if (move !== undefined) go(move);
    else if (!["ArrowRight", "ArrowLeft", "Enter", " "].includes(key)) return false;
    else if (!item) go(0);
    else if (key === "Enter" || key === " ") this.actions.activate(item);
    else if (open.has(item.key) === (key === "ArrowLeft")) this.actions.toggle(item);
    else this.actions.select(key === "ArrowLeft" ? (item.parent ?? item) : item.children[0]);
    return true;
  }

  private row(item: Item, index: number): HTMLElement {
    const { open, query, selected } = this.state;
    const opens = item.children.length > 0;
    const row = element(
      "div",
      `row ${item.kind}`,
      element("span", "twisty", opens && (open.has(item.key) ? "▾" : "▸")),
      item.kind !== "file" && element("span", `swatch ${item.stability} ${item.state}`),
      element("span", "name", query ? item.name : item.label),
      item.reach !== "untouched" && element("span", `tag ${item.reach}`, reachWords[item.reach]),
      item.problems.length > 0 && element("span", "tag fault", count(item.problems.length, "problem")),
    );
    const depth = query ? 1 : lineage(item).length;
    row.firstElementChild?.setAttribute("aria-hidden", "true");
    row.dataset.index = String(index);
    row.style.paddingLeft = `${depth * 14 - 10}px`;
    return Object.assign(row, {
      id: `row-${index}`,
      title: visible(item.name),
      role: "treeitem",
      ariaLevel: String(depth),
      ariaSelected: String(item === selected),
      ariaExpanded: opens ? String(open.has(item.key)) : null,
    });
  }
}
