// Sums up the modules' dependencies as links between the boxes that are on show.
import { higher, verdicts } from "./data";
import type { Dependency, Verdict } from "./data";
import type { Arrow } from "./layers";
import { lineage, within } from "./model";
import type { Item, Model } from "./model";

export interface Link extends Arrow<Item> {
  verdict: Verdict;
  /** Only a design names it. */
  planned: boolean;
  /** A changed symbol is used along it. */
  rippled: boolean;
}

export function linkKey({ from, to }: { from: Item; to: Item }): string {
  return JSON.stringify([from.key, to.key]);
}

class Links extends Map<string, Link> {
  between(from: Item, to: Item): Link {
    const key = linkKey({ from, to });
    const link = this.get(key) ?? { from, to, weight: 0, verdict: "allowed", planned: true, rippled: false };
    this.set(key, link);
    return link;
  }

  add(from: Item, to: Item, { files, requests, verdict }: Dependency): void {
    const link = this.between(from, to);
    link.weight += Math.max(files, 1);
    link.verdict = higher(verdicts, link.verdict, verdict);
    link.planned &&= files === 0 && !requests;
  }
}

function* ends(model: Model): Generator<[Item, Item, Dependency]> {
  for (const dependency of model.map.dependencies) {
    const [from, to] = [model.module(dependency.from), model.module(dependency.to)];
    if (from && to) yield [from, to, dependency];
  }
}

/**
 * Each dependency, as a link between the two members of the innermost group that holds both its ends.
 * Forbidden ones are left out, so that typing one moves no box.
 */
export function siblingLinks(model: Model): Link[] {
  const links = new Links();
  for (const [from, to, dependency] of ends(model)) {
    const [above, beside] = [lineage(from), lineage(to)];
    const fork = above.findIndex((item, depth) => item !== beside[depth]);
    if (above[fork] && beside[fork] && dependency.verdict !== "forbidden") links.add(above[fork], beside[fork], dependency);
  }
  return [...links.values()];
}

/**
 * Each dependency, and each use of a changed symbol, as a link between the innermost boxes on show.
 * It starts at a file only if that is selected or at fault, since all of them would hide the files.
 */
export function shownLinks(model: Model, open: Set<string>, selected?: Item): Link[] {
  const shown = (item: Item) => lineage(item).find((around) => !open.has(around.key)) ?? item;
  const links = new Links();
  for (const [from, to, dependency] of ends(model)) {
    const importers = from.children.filter(
      (item) => (item === selected || dependency.verdict === "forbidden") && Object.hasOwn(item.file?.imports ?? {}, to.name),
    );
    for (const importer of importers.length > 0 ? importers : [from]) links.add(shown(importer), shown(to), dependency);
  }
  for (const change of model.map.ripple.changes) {
    for (const use of change.uses) {
      const [from, to] = [model.file(use.file), model.file(change.file)];
      if (from && to) Object.assign(links.between(shown(from), shown(to)), { rippled: true, planned: false });
    }
  }
  return [...links.values()].filter((link) => link.from !== link.to);
}

/** Reports whether a link enters or leaves an item. */
export function crosses(link: Link, item?: Item): boolean {
  return within(link.from, item) !== within(link.to, item);
}
