// Connects the page to where it runs: a webview that sends it data, or a file that holds its own.
import type { Place, ProjectMap } from "./data";
import { byId } from "./dom";

declare const acquireVsCodeApi: (() => { postMessage(message: unknown): void }) | undefined;

export type Opener = (place: Place) => void;

/** Calls show with each map that arrives, and returns the way to open a file. */
export function connect(show: (map: ProjectMap) => void): Opener {
  const { map, link } = JSON.parse(byId("data").textContent) as { map: ProjectMap | null; link: string };
  if (map) {
    queueMicrotask(() => show(map));
    return ({ file, line }) => {
      const address = link.replace(/\{file\}|\{line\}/g, (field) => (field === "{line}" ? String(line) : file.split("/").map(encodeURIComponent).join("/")));
      window.open(address, /^(https?|file):/.test(address) ? "_blank" : "_self", "noreferrer");
    };
  }
  const host = typeof acquireVsCodeApi === "function" ? acquireVsCodeApi() : undefined;
  window.addEventListener("message", ({ data }: MessageEvent<{ type?: string; map?: ProjectMap } | null>) => {
    if (data?.type === "map" && data.map) show(data.map);
  });
  host?.postMessage({ type: "ready" });
  return ({ file, line }) => host?.postMessage({ type: "open", file, line });
}
