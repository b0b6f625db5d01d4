// Draws the boxes and links with Cytoscape, which also pans, zooms and reports clicks.
import cytoscape from "cytoscape";
import { fails } from "./data";
import { visible } from "./dom";
import { bow, layOut, mostLinks } from "./layout";
import type { Box, Layout } from "./layout";
import { crosses, linkKey, shownLinks, siblingLinks } from "./links";
import type { Link } from "./links";
import { lineage, within } from "./model";
import type { Item } from "./model";
import type { Actions, MapState } from "./state";
import { fontFamily, fontSize, styles } from "./styles";

const longestLabel = 40;
const margin = 20;
/** Below this zoom labels cannot be read, so only the user goes there. */
const legible = 0.7;

export class Drawing {
  private readonly graph: cytoscape.Core;
  private readonly ruler = document.createElement("canvas").getContext("2d");
  private arrangement = "";
  private untouched = true;

  constructor(
    container: HTMLElement,
    private readonly state: MapState,
    actions: Actions,
  ) {
    this.graph = cytoscape({ container, style: styles(), minZoom: 0.1, maxZoom: 2.5, autoungrabify: true, autounselectify: true, boxSelectionEnabled: false });
    const itemOf = (event: cytoscape.EventObject) => (event.target === this.graph ? undefined : state.model.items.get((event.target as cytoscape.NodeSingular).id()));
    this.graph.on("tap", (event) => actions.select(itemOf(event)));
    this.graph.on("dbltap", (event) => {
      const item = itemOf(event);
      if (item) actions.activate(item);
    });
    this.graph.on("mouseover mouseout", "node", (event) => {
      container.title = event.type === "mouseover" ? visible(itemOf(event)?.name ?? "") : "";
    });
    this.graph.on("dragpan scrollzoom pinchzoom", () => (this.untouched = false));
    this.graph.on("resize", () => {
      if (this.untouched) this.frame();
    });

    const restyle = () => this.graph.style(styles());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
    new MutationObserver(restyle).observe(document.body, { attributeFilter: ["class", "data-vscode-theme-id"] });
  }

  /** Returns whether links were left out for legibility. */
  draw(): boolean {
    const { model, open, selected, allLinks } = this.state;
    const layout = layOut(model.roots, siblingLinks(model), open, (item) => this.measure(item), 1.3);
    const every = shownLinks(model, open, selected);
    const pressing = every.filter((link) => allLinks || link.rippled || fails(link.verdict) || crosses(link, selected));
    const links = new Map([...(allLinks ? [] : layout.backbone), ...pressing].map((link) => [linkKey(link), link]));
    const lit = this.lit(pressing);
    this.graph.batch(() => {
      this.drawBoxes(layout);
      for (const item of layout.boxes.keys()) {
        const marks = [item.file?.role && "aside", item.problems.length > 0 && "faulty", item === selected && "chosen", !lit(item) && "dim"];
        this.graph
          .getElementById(item.key)
          .data({ label: label(item) })
          .classes(names(item.kind, item.stability, item.state, item.reach, ...marks));
      }
      this.drawLinks(layout, links, lit);
    });
    return every.some((link) => !links.has(linkKey(link)));
  }

  /** What stands out: the matches of a search, else the selection and its neighbours, else everything. */
  private lit(links: Link[]): (item: Item) => boolean {
    const { query, selected } = this.state;
    const neighbours = links.filter((link) => crosses(link, selected)).flatMap((link) => [link.from, link.to]);
    const bright = new Set((query ? this.state.matches() : [selected, ...neighbours]).flatMap(lineage));
    const whole = selected?.kind === "file" ? selected.parent : selected;
    return (item) => bright.has(item) || (!query && (!whole || within(item, whole)));
  }

  // Boxes that have not moved are kept, since Cytoscape reports a double click only on one that lasts.
  private drawBoxes({ boxes }: Layout): void {
    const nodes = [...boxes].map(([item, { x, y, width, height }]) => ({ data: { id: item.key, parent: item.parent?.key, width, height }, position: { x, y } }));
    const arrangement = JSON.stringify(nodes);
    if (arrangement !== this.arrangement) {
      this.arrangement = arrangement;
      this.graph.elements().remove();
      this.graph.add(nodes.map((node) => ({ ...node, data: { ...node.data, label: "" }, pannable: true })));
    }
  }

  private drawLinks({ boxes }: Layout, links: Map<string, Link>, lit: (item: Item) => boolean): void {
    const { open, selected, query } = this.state;
    const obstacles = [...boxes].flatMap(([item, box]): Box[] => (open.has(item.key) ? [] : [box]));
    this.graph.edges().remove();
    this.graph.add(
      [...links.values()].map((link) => {
        const [from, to] = [boxes.get(link.from), boxes.get(link.to)];
        const twoWay = links.has(linkKey({ from: link.to, to: link.from }));
        const closed = !open.has(link.from.key) && !open.has(link.to.key);
        const bowed = from && to && closed ? bow(from, to, links.size <= mostLinks ? obstacles : [], twoWay) : 0;
        const own = crosses(link, selected);
        const dim = query ? !lit(link.from) || !lit(link.to) : selected && !own && !within(link.from, selected);
        return {
          data: { source: link.from.key, target: link.to.key, bow: bowed },
          classes: names(link.verdict, link.planned && "planned", link.rippled && "rippled", bowed !== 0 && "bowed", dim && "dim", own && (within(link.from, selected) ? "uses" : "used")),
        };
      }),
    );
  }

  // Room for the mark of a problem is always kept, so that nothing moves while the user types.
  private measure(item: Item): { width: number; height: number } {
    if (this.ruler) this.ruler.font = `${item.kind === "group" ? "bold " : ""}${fontSize}px ${fontFamily}`;
    const text = this.ruler?.measureText(label({ ...item, problems: [] })).width ?? 0;
    return { width: Math.ceil(text) + 26, height: item.kind === "file" ? 22 : 26 };
  }

  /** Shows as much as stays legible, from the top. */
  frame(): void {
    this.fit();
    this.untouched = true;
    if (this.graph.zoom() < legible) {
      this.graph.zoom(legible);
      this.graph.center();
      this.graph.panBy({ x: 0, y: Math.max(0, margin - this.graph.elements().renderedBoundingBox().y1) });
    }
    const { selected, model } = this.state;
    this.reveal(selected ?? model.roots.find((item) => item.reach === "changed"));
  }

  fit(): void {
    this.untouched = false;
    this.graph.fit(undefined, margin);
    this.graph.zoom(Math.min(this.graph.zoom(), 1.4));
    this.graph.center();
  }

  zoom(factor: number): void {
    this.untouched = false;
    this.graph.zoom({ level: this.graph.zoom() * factor, renderedPosition: { x: this.graph.width() / 2, y: this.graph.height() / 2 } });
  }

  pan(x: number, y: number): void {
    this.untouched = false;
    this.graph.panBy({ x, y });
  }

  /** Pans no more than it takes to bring an item on screen. Of one too large, the top left shows. */
  reveal(item?: Item): void {
    if (!item) return;
    const { x1, x2, y1, y2 } = this.graph.getElementById(item.key).renderedBoundingBox();
    const shift = (start: number, end: number, room: number) => Math.max(margin - start, Math.min(0, room - margin - end));
    this.graph.panBy({ x: shift(x1, x2, this.graph.width()), y: shift(y1, y2, this.graph.height()) });
  }

  /** Redraws after a box has opened or closed, and keeps that box where the user is looking. */
  around(item: Item, redraw: () => void): void {
    const anchor = lineage(item).findLast((known) => this.graph.hasElementWithId(known.key)) ?? item;
    const position = () => this.graph.getElementById(anchor.key).renderedPosition();
    const [before, arrangement] = [position(), this.arrangement];
    redraw();
    if (arrangement !== this.arrangement) {
      this.pan(before.x - position().x, before.y - position().y);
      const whole = this.graph.elements().boundingBox();
      if (whole.w * legible < this.graph.width() && whole.h * legible < this.graph.height()) this.frame();
    }
    this.reveal(item);
  }
}

function label(item: Item): string {
  const letters = Array.from(visible(item.label));
  const name = letters.length > longestLabel ? `…${letters.slice(1 - longestLabel).join("")}` : letters.join("");
  return item.problems.length > 0 ? `${name} !` : name;
}

function names(...classes: (string | false | undefined)[]): string {
  return classes.filter(Boolean).join(" ");
}
