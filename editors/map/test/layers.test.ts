import assert from "node:assert/strict";
import { test } from "node:test";
import { layer } from "../src/layers";

/** "ab3" is an arrow from a to b of weight 3. */
function layered(things: string, ...arrows: string[]) {
  const parsed = arrows.map((name) => ({ name, from: name.charAt(0), to: name.charAt(1), weight: Number(name.slice(2) || 1) }));
  const { layers, backbone } = layer(Array.from(things), parsed);
  return { layers: layers.map((members) => members.sort().join("")), backbone: backbone.map(({ name }) => name).sort() };
}

void test("things sit above what they use, and implied arrows are left out", () => {
  assert.deepEqual(layered("dcbae", "ab", "ac", "bd", "cd", "ad"), { layers: ["a", "bc", "de"], backbone: ["ab", "ac", "bd", "cd"] });
});

void test("a ring is broken at its lightest arrow", () => {
  assert.deepEqual(layered("abc", "ab9", "bc9", "ca1"), { layers: ["a", "b", "c"], backbone: ["ab9", "bc9"] });
  assert.deepEqual(layered("abc", "ab1", "bc9", "ca9"), { layers: ["b", "c", "a"], backbone: ["bc9", "ca9"] });
});

void test("nothing makes no layer", () => {
  assert.deepEqual(layered(""), { layers: [], backbone: [] });
});
