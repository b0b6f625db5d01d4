// Uses the map in Chromium. e2e/map_test.go makes the project, and runs this with the
// arguments CHROMIUM OFFLINE_PAGE HOSTED_PAGE SCREENSHOT_DIR.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Core } from "cytoscape";
import { chromium } from "playwright-core";
import type { ProjectMap } from "../src/data";

const [executablePath, offline = "", hosted = "", screenshots = ""] = process.argv.slice(2);
const oddFile = `<img src=x> "&amp; #1 税.py`;
const oddSymbol = "<b>x</b>";

const browser = await chromium.launch({ executablePath });
const context = await browser.newContext();
const [complaints, requests]: [string[], string[]] = [[], []];
context.on("console", (message) => complaints.push(message.text()));
context.on("weberror", (error) => complaints.push(error.error().message));
await context.route(/^http/, (route) => {
  requests.push(route.request().url());
  return route.fulfill({ body: "code" });
});
const page = await context.newPage();
const row = (name: string) => page.getByRole("treeitem").filter({ has: page.getByText(name, { exact: true }) });
const selected = () => page.getByRole("treeitem", { selected: true }).locator(".name").textContent();

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** What is on the canvas, from the instance that Cytoscape keeps on its container. */
function drawn() {
  return page.locator("#drawing").evaluate((container: HTMLElement & { _cyreg: { cy: Core } }) => {
    const graph = container._cyreg.cy;
    const boxes = graph.nodes().map((node) => [node.data("label") as string, { ...node.renderedPosition(), marks: node.classes(), fill: node.style("background-color") as string }] as const);
    const links = graph.edges().map((edge) => `${edge.source().id()} ${edge.target().id()} ${edge.classes().join(" ")}`);
    return { zoom: graph.zoom(), boxes: Object.fromEntries(boxes), links };
  });
}

async function box(label: string) {
  const { boxes } = await drawn();
  return boxes[label] ?? assert.fail(`no box ${label} among ${Object.keys(boxes).join(", ")}`);
}

try {
  await page.goto(pathToFileURL(offline).href);
  await page.getByRole("status").getByText("1 forbidden link").waitFor();
  assert.match((await drawn()).links.join("\n"), /^module:money module:web forbidden/m);
  assert.ok((await box("cart !")).y < (await box("tax !")).y, "a module is above what it uses");
  assert.deepEqual((await box("cart !")).marks, ["module", "critical", "approved", "direct", "faulty"]);
  assert.ok((await box("tax !")).marks.includes("changed"));
  await page.screenshot({ path: join(screenshots, "offline-map-light.png") });
  const light = (await box("reports")).fill;
  await page.emulateMedia({ colorScheme: "dark" });
  await page.screenshot({ path: join(screenshots, "offline-map-dark.png") });
  assert.notEqual((await box("reports")).fill, light);

  // The keyboard alone: into the list, open a module, zoom, search, and through to the code.
  await press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "ArrowRight");
  assert.equal(await selected(), "cart.go");
  assert.ok((await box("cart.go !")).marks.includes("chosen"));
  await press("ArrowLeft", "ArrowLeft");
  assert.equal(await row("cart").getAttribute("aria-expanded"), "false");
  const { zoom } = await drawn();
  await press("-");
  assert.ok((await drawn()).zoom < zoom);
  await press("/");
  await page.keyboard.type("IMG src");
  assert.equal(await page.getByRole("treeitem").count(), 1);
  await press("Enter");
  assert.equal(await selected(), oddFile);
  await box(oddFile);
  assert.deepEqual(requests, [], "the page loads nothing");
  const [code] = await Promise.all([context.waitForEvent("page"), press("Enter")]);
  await code.waitForURL(`http://127.0.0.1/reports/${encodeURIComponent(oddFile)}#L1`);
  await code.close();
  await press("Escape");
  await page.getByRole("button", { name: oddSymbol }).waitFor();
  assert.equal(await page.locator("img, b").count(), 0);

  // The mouse, on the canvas.
  const { x, y } = await box("tax !");
  await page.locator("#drawing").dblclick({ position: { x, y } });
  await row("tax.go").waitFor();
  await box("tax.go !");

  // Each end of a request lists its route, once.
  for (const [module, heading] of [["reports", "Serves (1)"], ["web", "Requests (1)"]] as const) {
    await row(module).first().click();
    await page.getByRole("heading", { name: heading }).waitFor();
    await page.getByRole("button", { name: "GET /sales" }).waitFor();
  }

  // In a host: data arrives by message, and a fresh map keeps the user's place.
  const { map } = JSON.parse((await page.locator("#data").textContent()) ?? "") as { map: ProjectMap };
  await page.addInitScript("window.sent = []; window.acquireVsCodeApi = () => ({ postMessage: (message) => sent.push(message) })");
  await page.goto(pathToFileURL(hosted).href);
  const send = (sent: ProjectMap) => page.evaluate((map) => window.postMessage({ type: "map", map }, "*"), sent);
  await send({ ...map, ripple: { summary: "", changes: [], direct: [], indirect: [] } });
  await row("cart").click();
  await press("ArrowRight", "+");
  const before = await drawn();
  await send(map);
  await row("tax").getByText("changed").waitFor();
  assert.equal(await selected(), "cart");
  assert.equal((await drawn()).zoom, before.zoom);
  assert.equal((await box("cart.go !")).x, before.boxes["cart.go !"]?.x);
  await page.getByRole("button", { name: "Owed", exact: true }).click();
  assert.deepEqual(await page.evaluate("sent"), [{ type: "ready" }, { type: "open", file: "tax/tax.go", line: 9 }]);

  assert.deepEqual(complaints, [], "no error, and nothing refused by the page's policy");
} finally {
  await browser.close();
}
