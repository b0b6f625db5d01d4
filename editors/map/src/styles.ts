// The drawing's styles. Colours come from the page's style sheet, so that both follow one theme.
import type { StylesheetJson } from "cytoscape";
import { stabilities } from "./data";
import { padding } from "./layout";

export const fontFamily = "system-ui, sans-serif";
export const fontSize = 14;

export function styles(): StylesheetJson {
  const page = getComputedStyle(document.body);
  const colour = (name: string) => page.getPropertyValue(`--${name}`).trim();
  const line = (name: string, width: number) => ({ "line-color": colour(name), "target-arrow-color": colour(name), width });
  const glow = (opacity: number, spread: number) => ({ "underlay-color": colour("ripple"), "underlay-opacity": opacity, "underlay-padding": spread });
  return [
    {
      selector: "node",
      style: {
        shape: "round-rectangle",
        width: "data(width)",
        height: "data(height)",
        label: "data(label)",
        color: colour("text"),
        "font-family": fontFamily,
        "font-size": fontSize,
        "text-valign": "center",
        "border-width": 1,
        "border-color": colour("none"),
      },
    },
    ...stabilities.map((stability) => ({ selector: `node.${stability}`, style: { "background-color": colour(stability) } })),
    { selector: "node.approved", style: { "border-width": 2, "border-color": colour("approved") } },
    { selector: "node.draft, node.edited, node.incomplete", style: { "border-width": 2, "border-style": "dashed", "border-color": colour("unapproved") } },
    { selector: "node.stale, node.invalid", style: { "border-width": 4, "border-style": "double", "border-color": colour("fault") } },
    { selector: "node.group", style: { "font-weight": "bold" } },
    { selector: "node.file", style: { "background-color": colour("page"), "border-width": 1, "border-style": "solid", "border-color": colour("none") } },
    { selector: "node.aside", style: { color: colour("muted"), "font-style": "italic" } },
    { selector: "node.faulty", style: { color: colour("fault") } },
    { selector: "node.indirect", style: glow(0.3, 4) },
    { selector: "node.direct", style: glow(0.85, 5) },
    { selector: "node.changed", style: { ...glow(0.85, 5), "background-color": colour("ripple"), color: colour("on-ripple") } },
    {
      selector: ":parent",
      style: { padding: `${padding}px`, "text-valign": "top", "text-margin-y": -5, "text-outline-color": colour("page"), "text-outline-width": 2, "font-weight": "bold", "background-opacity": 0.2, "underlay-opacity": 0, color: colour("text") },
    },
    ...stabilities.map((stability) => ({ selector: `:parent.${stability}`, style: { "background-color": colour(stability) } })),
    { selector: "node.dim", style: { color: colour("muted"), "text-opacity": 0.75, "background-color": colour("page"), "border-opacity": 0.35, "underlay-padding": 2 } },
    { selector: "node.chosen", style: { "outline-width": 3, "outline-offset": 2, "outline-color": colour("accent") } },
    {
      selector: "edge",
      style: { ...line("line", 1.2), "curve-style": "straight", "target-arrow-shape": "triangle", "arrow-scale": 0.9, events: "no", "z-compound-depth": "bottom" },
    },
    { selector: "edge.bowed", style: { "curve-style": "unbundled-bezier", "control-point-distances": "data(bow)", "control-point-weights": 0.5, "edge-distances": "node-position" } },
    { selector: "edge.planned", style: { "line-style": "dotted" } },
    { selector: "edge.accepted", style: { "line-style": "dashed" } },
    { selector: "edge.uses", style: line("accent", 1.6) },
    { selector: "edge.used", style: line("used", 1.6) },
    { selector: "edge.ring", style: line("fault", 1.4) },
    { selector: "edge.rippled", style: { ...line("ripple-line", 2.4), "line-style": "solid", "z-index": 1 } },
    { selector: "edge.dim", style: { opacity: 0.25 } },
    {
      selector: "edge.forbidden",
      style: { ...line("fault", 3), opacity: 1, "z-index": 2, label: "×", color: colour("fault"), "font-size": 26, "font-weight": "bold", "text-outline-color": colour("page"), "text-outline-width": 2 },
    },
  ];
}
