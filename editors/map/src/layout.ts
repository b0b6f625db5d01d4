// Places boxes in rows by dependency. A layer that is too wide wraps, which keeps labels legible
// in projects with hundreds of modules, and an open box is laid out inside in the same way.
import { layer } from "./layers";
import type { Link } from "./links";
import type { Item } from "./model";

export interface Size {
  width: number;
  height: number;
}

/** A size around a centre. */
export interface Box extends Size {
  x: number;
  y: number;
}

export interface Layout {
  /** Every item on show, each after the one around it. */
  boxes: Map<Item, Box>;
  backbone: Link[];
}

export const padding = 10;
/** More links than this among the boxes of one group cannot be followed by eye. */
export const mostLinks = 300;
const heading = 20;
const fileGap: Size = { width: 8, height: 8 };

/** aspect is the screen's width over its height. */
export function layOut(roots: Item[], links: Link[], open: Set<string>, measure: (item: Item) => Size, aspect: number): Layout {
  const backbone: Link[] = [];

  function arrange(items: Item[], parent?: Item): Size & { boxes: Map<Item, Box> } {
    const inner = new Map(items.filter((item) => open.has(item.key)).map((item) => [item, arrange(item.children, item)]));
    const sized = items.map((item): [Item, Box] => {
      const [own, content] = [measure(item), inner.get(item)];
      const size = content ? { width: Math.max(own.width, content.width + 2 * padding), height: content.height + 2 * padding + heading } : own;
      return [item, { ...size, x: 0, y: 0 }];
    });
    const boxOf = new Map(sized);
    const own = links.filter((link) => link.from.parent === parent);
    const layering = layer(items, own);
    if (layering.backbone.length <= mostLinks) backbone.push(...layering.backbone);
    // A few layers can afford longer arrows.
    const gap = parent?.kind === "module" ? fileGap : { width: 24, height: !parent && layering.layers.length < 8 && own.length > 0 ? 46 : 24 };

    const area = sized.reduce((sum, [, box]) => sum + (box.width + gap.width) * (box.height + gap.height), 0);
    const limit = Math.max(Math.sqrt(area * aspect) * 1.2, layering.layers.length * 50 * aspect * (parent ? 0.6 : 1), 260);
    const toBoxes = (some: Item[]) => some.flatMap((item) => boxOf.get(item) ?? []);
    const rows = layering.layers.flatMap((members) => wrap(toBoxes(members), limit, gap.width));
    const size = place(rows, layering.backbone.map((link) => toBoxes([link.from, link.to])), gap, parent ? 0 : aspect * 0.85);

    const boxes = new Map(sized);
    for (const [item, around] of sized) {
      for (const [child, box] of inner.get(item)?.boxes ?? []) {
        boxes.set(child, { ...box, x: box.x + around.x, y: box.y + around.y + heading / 2 });
      }
    }
    return { ...size, boxes };
  }

  return { boxes: arrange(roots).boxes, backbone };
}

function wrap(boxes: Box[], limit: number, gap: number): Box[][] {
  const rows: Box[][] = [];
  let used = Infinity;
  for (const box of boxes) {
    if (used + box.width > limit) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(box);
    used += box.width + gap;
  }
  return rows;
}

/** Stacks rows around the origin, and draws each box towards those it is paired with. spread is the least width for each unit of height. */
function place(rows: Box[][], pairs: Box[][], gap: Size, spread: number): Size {
  const neighbours = new Map(rows.flat().map((box) => [box, [] as Box[]]));
  for (const [a, b] of pairs) {
    if (!a || !b) continue;
    neighbours.get(a)?.push(b);
    neighbours.get(b)?.push(a);
  }
  const pull = (box: Box) => {
    const near = neighbours.get(box) ?? [];
    return near.length > 0 ? near.reduce((sum, other) => sum + other.x, 0) / near.length : box.x;
  };
  const widthOf = (row: Box[]) => row.reduce((sum, box) => sum + box.width + gap.width, -gap.width);
  const heightOf = (row: Box[]) => Math.max(...row.map((box) => box.height));
  const height = rows.reduce((sum, row) => sum + heightOf(row) + gap.height, -gap.height);
  const width = Math.max(pairs.length > 0 ? height * spread : 0, ...rows.map(widthOf));
  for (let sweep = 0; sweep < 5; sweep++) {
    for (const row of sweep % 2 === 0 ? rows : rows.toReversed()) {
      if (sweep > 0) row.sort((a, b) => pull(a) - pull(b));
      // Linked boxes spread out, so that there is room for lines between them.
      const spare = pairs.length > 0 ? Math.min((width - widthOf(row)) / row.length, 130) : 0;
      let x = -(widthOf(row) + spare * (row.length - 1)) / 2;
      for (const box of row) {
        box.x = x + box.width / 2;
        x += box.width + gap.width + spare;
      }
    }
  }
  let y = -height / 2;
  for (const row of rows) {
    for (const box of row) box.y = y + heightOf(row) / 2;
    y += heightOf(row) + gap.height;
  }
  return { width, height };
}

/** How far the line between two boxes must bow to pass the others, and a line that comes back. Its sign says to which side. */
export function bow(from: Box, to: Box, others: Box[], twoWay: boolean): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const [left, right] = [Math.min(from.x, to.x) - 200, Math.max(from.x, to.x) + 200];
  const [top, bottom] = [Math.min(from.y, to.y) - 50, Math.max(from.y, to.y) + 50];
  const near = others.filter((box) => box !== from && box !== to && box.x > left && box.x < right && box.y > top && box.y < bottom);
  const steps = Math.ceil(length / 12);
  const touches = (box: Box, along: number, aside: number) =>
    Math.abs(from.x + along * dx - (aside * dy) / length - box.x) < box.width / 2 + 4 &&
    Math.abs(from.y + along * dy + (aside * dx) / length - box.y) < box.height / 2 + 4;
  const hits = (distance: number) =>
    near.filter((box) => {
      for (let step = 1; step < steps; step++) {
        const t = step / steps;
        if (touches(box, t, 2 * t * (1 - t) * distance)) return true;
      }
      return false;
    }).length;
  let best = { distance: 0, hits: Infinity };
  for (const distance of twoWay ? [28, 50, 100, 160] : [0, 50, -50, 100, -100, 160, -160, 240, -240]) {
    if (best.hits === 0) break;
    // Cytoscape draws no curve whose control point lies in one of its ends.
    if (distance !== 0 && [from, to].some((end) => touches(end, 0.5, distance))) continue;
    const count = hits(distance);
    if (count < best.hits) best = { distance, hits: count };
  }
  return best.distance;
}
