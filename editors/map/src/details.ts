// Says in words what is selected, or else what is changing and what is forbidden, with links to the code.
import { fails, higher, verdicts } from "./data";
import type { Change, Dependency, Place, Problem, SourceFile } from "./data";
import { count, element } from "./dom";
import type { Child } from "./dom";
import type { Opener } from "./host";
import { within } from "./model";
import type { Item } from "./model";
import type { Actions, MapState } from "./state";

const mostEntries = 100;
const serviceTitles = { exposes: "Serves", calls: "Requests", maps_to: "Tables", routes: "Pages", mounts: "Mounts" };
const verdictWords = { accepted: "in the baseline", ring: "in a ring", forbidden: "forbidden" };

export class Details {
  constructor(
    private readonly panel: HTMLElement,
    private readonly state: MapState,
    private readonly actions: Actions,
    private readonly open: Opener,
  ) {}

  draw(): void {
    const { selected } = this.state;
    const focused = this.panel.contains(document.activeElement) ? document.activeElement?.textContent : undefined;
    this.panel.replaceChildren(element("div", "", ...(selected ? this.about(selected) : this.overview())));
    // The keyboard's place must outlast a redraw.
    if (focused !== undefined) ([...this.panel.querySelectorAll("button")].find((b) => b.textContent === focused) ?? this.panel).focus();
  }

  private overview(): Child[] {
    const { ripple, modules, skipped } = this.state.model.map;
    const reach = `${count(ripple.direct.length, "file")} reached directly, ${ripple.indirect.length} through those`;
    return [
      element("h2", "", "Ripple"),
      element("p", "", ripple.changes.length > 0 ? `${ripple.summary}. ${reach}.` : "No symbol has changed."),
      list(ripple.changes, (change) => this.change(change)),
      ...section("Problems", modules.flatMap((module) => module.problems ?? []), (problem) => this.problem(problem)),
      ...section("Not analysed in full", skipped ?? [], ({ file, reason }) => [`${file}: ${reason}`]),
    ];
  }

  private about(item: Item): Child[] {
    const { model } = this.state;
    const inside = (id: string) => {
      const module = model.module(id);
      return module !== undefined && within(module, item);
    };
    const crossing = model.map.dependencies.filter(({ from, to }) => inside(from) !== inside(to));
    const changes = model.map.ripple.changes.flatMap((change) => {
      const holds = ({ file }: Place) => {
        const found = model.file(file);
        return found !== undefined && within(found, item);
      };
      const uses = holds(change) ? change.uses : change.uses.filter(holds);
      return holds(change) || uses.length > 0 ? [{ ...change, uses }] : [];
    });
    const design = item.module?.design;
    return [
      element("h2", "", item.file ? this.link({ file: item.name, line: 1 }, item.name) : item.name),
      element("p", "", describe(item)),
      design && element("p", "", this.link({ file: design, line: 1 }, design)),
      ...section("Problems", item.problems, (problem) => this.problem(problem)),
      ...section("Ripple", changes, (change) => this.change(change)),
      ...section("Imports", Object.entries(item.file?.imports ?? {}), ([id, line]) => [this.jump(id), " at ", this.link({ file: item.name, line }, `line ${line}`)]),
      ...section("Uses", this.merged(crossing.filter(({ from }) => inside(from)), "to"), (entry) => entry, "uses"),
      ...section("Used by", this.merged(crossing.filter(({ to }) => inside(to)), "from"), (entry) => entry, "used"),
      ...this.services(item),
    ];
  }

  /** A section for each kind of edge, which names each route, host or table once. */
  private services(item: Item): Child[] {
    const files = (part: Item): SourceFile[] => (part.file ? [part.file] : part.children.flatMap(files));
    const edges = files(item).flatMap((file) => (file.services ?? []).map((edge) => ({ ...edge, file: file.path })));
    return Object.entries(serviceTitles).flatMap(([type, title]) => {
      const byTarget = new Map(edges.filter((edge) => edge.type === type).reverse().map((edge) => [edge.to, edge]));
      const order = ({ to }: { to: string }) => to.replace(/^([A-Z]+) (.*)/, "$2 $1");
      return section(title, [...byTarget.values()].sort((a, b) => order(a).localeCompare(order(b))), (edge) => [this.link(edge, edge.to)]);
    });
  }

  /** One entry for each module at the far end. */
  private merged(dependencies: Dependency[], far: "from" | "to"): Child[][] {
    return [...new Set(dependencies.map((dependency) => dependency[far]))].sort().map((id) => {
      const own = dependencies.filter((dependency) => dependency[far] === id);
      const imports = own.reduce((sum, { files }) => sum + files, 0);
      const requests = own.reduce((sum, dependency) => sum + (dependency.requests ?? 0), 0);
      const counts = [imports > 0 && count(imports, "import"), requests > 0 && count(requests, "request")].filter(Boolean).join(", ");
      const worst = own.map(({ verdict }) => verdict).reduce((a, b) => higher(verdicts, a, b));
      const tag = worst !== "allowed" && element("span", fails(worst) ? "tag fault" : "tag", verdictWords[worst]);
      if (tag) tag.title = own.find(({ verdict }) => verdict === worst)?.reason ?? "";
      return [this.jump(id), element("span", "muted", ` ${counts || "only in the design"} `), tag];
    });
  }

  private change(change: Change): Child[] {
    return [
      this.link(change, change.symbol),
      element("span", "muted", ` ${change.change}${["signature", "body"].includes(change.change) ? " changed" : ""}, ${count(change.uses.length, "use")}`),
      list(change.uses, (use) => [this.link(use), use.confidence !== "certain" && element("span", "muted", ` ${use.confidence}`)], 10),
    ];
  }

  private problem(problem: Problem): Child[] {
    return [this.link(problem), element("p", "", problem.message)];
  }

  private link(place: Place, text = `${place.file}:${place.line}`): HTMLElement {
    return button(text, () => this.open(place));
  }

  private jump(id: string): HTMLElement {
    return button(id, () => this.actions.select(this.state.model.module(id)));
  }
}

function describe({ kind, stability, state, children, module, file }: Item): string {
  if (kind === "file") return `${file?.role ? `A ${file.role} file` : "A file"} of ${module?.id ?? ""}`;
  const modules = (items: Item[]): number => items.reduce((sum, item) => sum + (item.kind === "group" ? modules(item.children) : 1), 0);
  if (kind === "group") return `A group of ${modules(children)} modules`;
  return `${stability} · ${state === "none" ? "no design" : `design ${state}`} · ${children.length > 0 ? count(children.length, "file") : "no code yet"}`;
}

function button(text: string, press: () => void): HTMLElement {
  return Object.assign(element("button", "link", text), { onclick: press });
}

function list<T>(entries: T[], content: (entry: T) => Child[], most = mostEntries): Child {
  const items = (some: T[]) => some.map((entry) => element("li", "", ...content(entry)));
  const rest = entries.slice(most);
  const more = element("li", "", button(`${rest.length} more`, () => {
    const added = items(rest);
    more.replaceWith(...added);
    added[0]?.querySelector("button")?.focus();
  }));
  return entries.length > 0 && element("ul", "", ...items(entries.slice(0, most)), rest.length > 0 && more);
}

function section<T>(title: string, entries: T[], content: (entry: T) => Child[], className = ""): Child[] {
  return entries.length > 0 ? [element("h3", className, `${title} (${entries.length})`), list(entries, content)] : [];
}
