// Joins the page's parts to its state, its controls and its host.
import type { ProjectMap } from "./data";
import { Details } from "./details";
import { byId, count, visible } from "./dom";
import { Drawing } from "./drawing";
import { connect } from "./host";
import type { Item } from "./model";
import { Outline } from "./outline";
import { MapState } from "./state";
import type { Actions } from "./state";

const search = byId("search") as HTMLInputElement;
const allLinks = byId("all-links") as HTMLInputElement;
// In a small pane the drawing needs the room more.
byId("legend").toggleAttribute("open", matchMedia("(min-width: 801px)").matches);

let update: ((map: ProjectMap) => void) | undefined;
const openFile = connect((map) => (update ??= start(map))(map));

/** Builds the page, and returns how to show a map in it. */
function start(first: ProjectMap): (map: ProjectMap) => void {
  const state = new MapState(first);
  const change = (item: Item | undefined) => {
    if (item) drawing.around(item, draw);
    else draw();
    outline.reveal();
  };
  const actions: Actions = {
    select(item) {
      state.select(item);
      change(item);
      byId("details").scrollTop = 0;
    },
    toggle(item) {
      state.toggle(item);
      change(item);
    },
    activate(item) {
      const file = item.file?.path ?? item.module?.design;
      if (item.children.length > 0) actions.toggle(item);
      else if (file) openFile({ file, line: firstLine(item) });
    },
  };
  const drawing = new Drawing(byId("drawing"), state, actions);
  const outline = new Outline(byId("outline"), state, actions);
  const details = new Details(byId("details"), state, actions, openFile);

  function firstLine(item: Item): number {
    const { changes } = state.model.map.ripple;
    return [...item.problems, ...changes, ...changes.flatMap(({ uses }) => uses)].find(({ file }) => file === item.name)?.line ?? 1;
  }

  function draw(): void {
    const { name, modules, dependencies, skipped } = state.model.map;
    const forbidden = dependencies.filter(({ verdict }) => verdict === "forbidden").length;
    const thinned = drawing.draw();
    outline.draw();
    details.draw();
    document.title = `${name}: Lintel map`;
    byId("name").textContent = visible(name);
    byId("status").textContent = [
      modules.length > 0 ? count(modules.length, "module") : "No code or design yet",
      forbidden > 0 && count(forbidden, "forbidden link"),
      skipped?.length && `${count(skipped.length, "file")} not analysed in full`,
      thinned && "select a box to see all its links",
    ]
      .filter(Boolean)
      .join(" · ");
  }

  function searchFor(query: string): void {
    search.value = query;
    state.query = query.trim();
    draw();
  }

  search.addEventListener("input", () => searchFor(search.value));
  search.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      outline.press(event.key);
    } else if (event.key === "Enter" && !event.isComposing) {
      const matches = state.matches();
      const chosen = matches.find((item) => item === state.selected) ?? matches[0];
      if (!chosen) return;
      searchFor("");
      actions.select(chosen);
      byId("outline").focus();
    } else {
      return;
    }
    event.preventDefault();
  });
  allLinks.checked = state.allLinks;
  allLinks.addEventListener("change", () => {
    state.allLinks = allLinks.checked;
    draw();
  });

  const [zoomIn, zoomOut, fit] = [() => drawing.zoom(1.25), () => drawing.zoom(0.8), () => drawing.fit()];
  byId("zoom-in").onclick = zoomIn;
  byId("zoom-out").onclick = zoomOut;
  byId("fit").onclick = fit;
  onKeys(document.body, {
    "/": () => search.focus(),
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    "0": fit,
    Escape: () => (search.value ? searchFor("") : actions.select()),
  });
  onKeys(byId("drawing"), {
    ArrowLeft: () => drawing.pan(60, 0),
    ArrowRight: () => drawing.pan(-60, 0),
    ArrowUp: () => drawing.pan(0, 60),
    ArrowDown: () => drawing.pan(0, -60),
  });

  return (map) => {
    const unframed = map === first || state.model.roots.length === 0;
    state.replace(map);
    draw();
    if (unframed) drawing.frame();
  };
}

function onKeys(target: HTMLElement, handlers: Record<string, (() => void) | undefined>): void {
  target.addEventListener("keydown", (event) => {
    const handler = handlers[event.key];
    if (!handler || event.ctrlKey || event.metaKey || event.altKey || (event.target === search && event.key !== "Escape")) return;
    event.preventDefault();
    handler();
  });
}
