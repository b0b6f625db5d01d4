// Orders things that depend on each other from top to bottom, and picks the arrows that explain that order.

export interface Arrow<T> {
  from: T;
  to: T;
  weight: number;
}

export interface Layering<T, A> {
  /** Top first. An arrow points upward only where it closes a ring. */
  layers: T[][];
  /** The downward arrows that no longer way down implies. */
  backbone: A[];
}

export function layer<T, A extends Arrow<T>>(things: T[], arrows: A[]): Layering<T, A> {
  const leaving = new Map(things.map((thing) => [thing, [] as A[]]));
  for (const arrow of arrows) leaving.get(arrow.from)?.push(arrow);

  const placed = new Map<T, { height: number; below: Set<T> }>();
  const backbone: A[] = [];
  for (const thing of bottomUp(things, arrows)) {
    const downward = (leaving.get(thing) ?? []).filter((arrow) => placed.has(arrow.to));
    const below = new Set(downward.flatMap((arrow) => [...(placed.get(arrow.to)?.below ?? [])]));
    backbone.push(...downward.filter((arrow) => !below.has(arrow.to)));
    for (const arrow of downward) below.add(arrow.to);
    const height = Math.max(-1, ...downward.map((arrow) => placed.get(arrow.to)?.height ?? 0)) + 1;
    placed.set(thing, { height, below });
  }

  // Each thing now sits as low as it can. One with more users than uses rises to them, which shortens its arrows.
  const layers: T[][] = [];
  for (const [thing, place] of [...placed].reverse()) {
    const users = backbone.filter((arrow) => arrow.to === thing).map((arrow) => placed.get(arrow.from)?.height ?? 0);
    if (users.length > 0 && users.length >= backbone.filter((arrow) => arrow.from === thing).length) place.height = Math.min(...users) - 1;
    (layers[place.height] ??= []).unshift(thing);
  }
  return { layers: layers.reverse(), backbone };
}

/** Sorts things after what they depend on. In a ring it goes against the lightest arrows, by greedy choice. */
function bottomUp<T>(things: T[], arrows: Arrow<T>[]): T[] {
  const left = new Map(things.map((thing) => [thing, { thing, uses: 0, used: 0, arrows: [] as Arrow<T>[] }]));
  const weigh = (arrow: Arrow<T>, sign: number) => {
    const [from, to] = [left.get(arrow.from), left.get(arrow.to)];
    if (!from || !to) return;
    from.uses += sign * arrow.weight;
    to.used += sign * arrow.weight;
  };
  for (const arrow of arrows) {
    weigh(arrow, 1);
    left.get(arrow.from)?.arrows.push(arrow);
    left.get(arrow.to)?.arrows.push(arrow);
  }
  const [bottom, top]: [T[], T[]] = [[], []];
  while (left.size > 0) {
    const all = [...left.values()];
    const next =
      all.find((n) => n.uses === 0) ?? all.find((n) => n.used === 0) ?? all.reduce((a, b) => (b.used / b.uses > a.used / a.uses ? b : a));
    (next.used === 0 && next.uses > 0 ? top : bottom).push(next.thing);
    for (const arrow of next.arrows) weigh(arrow, -1);
    left.delete(next.thing);
  }
  return [...bottom, ...top.reverse()];
}
