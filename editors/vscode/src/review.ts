import { posix } from "node:path";
import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import type { Answers, Run, RunFile, RunReference } from "./protocol";
import type { Server } from "./server";

const SCHEME = "lintel-run";

type Side = "before" | "after";

/** The address holds all that is needed to show the file again after the window is reloaded. */
function addressOf({ uri, run }: RunReference, file: string, side: Side): vscode.Uri {
  return vscode.Uri.from({ scheme: SCHEME, path: `/${file}`, query: JSON.stringify({ uri, run, side }) });
}

const parse = (address: vscode.Uri) => JSON.parse(address.query) as RunReference & { side: Side };

function runIn(tab: vscode.Tab | undefined): RunReference | undefined {
  // The tab of a multi-file diff has no class in the stable API.
  const input = tab?.input as { modified?: vscode.Uri; textDiffs?: { modified?: vscode.Uri }[] } | undefined;
  const address = input?.modified ?? input?.textDiffs?.[0]?.modified;
  if (address?.scheme !== SCHEME) return undefined;
  const { uri, run } = parse(address);
  return { uri, run };
}

const allTabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

/** Shows runs' results in the diff editor, and closes each once its run is applied, discarded or resumed. */
export class Review implements vscode.Disposable {
  private readonly results = new Map<string, Promise<Answers["lintel/runFiles"]>>();
  private readonly states = new Map<string, Run["state"]>(); // as last seen
  private readonly edited = new vscode.EventEmitter<vscode.Uri>();
  private readonly registrations: vscode.Disposable;

  constructor(private readonly server: Server) {
    const update = coalesce(() => this.updateTabs(), server.logError);
    this.registrations = vscode.Disposable.from(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        onDidChange: this.edited.event,
        provideTextDocumentContent: (address) => this.textAt(address),
      }),
      vscode.window.tabGroups.onDidChangeTabs(update),
      vscode.window.tabGroups.onDidChangeTabGroups(update),
      server.onChange((topic) => {
        if (topic === "runs") update();
      }),
    );
  }

  /** The run whose result is in front of the user. */
  get active(): RunReference | undefined {
    return runIn(vscode.window.tabGroups.activeTabGroup.activeTab);
  }

  async show(reference: RunReference, only?: string): Promise<void> {
    this.forget(reference.run);
    const { run, files } = await this.resultOf(reference);
    this.states.set(run.id, run.state);
    const shown = files.filter(({ file }) => only === undefined || file === only);
    const sides = ({ file }: RunFile) => [addressOf(reference, file, "before"), addressOf(reference, file, "after")] as const;
    const [first, second] = shown;
    if (!first) {
      void vscode.window.showInformationMessage(`Run ${run.id} has changed no files.`);
    } else if (second) {
      const rows = shown.map((file) => [sides(file)[1], ...sides(file)]);
      await vscode.commands.executeCommand("vscode.changes", run.title, rows);
    } else {
      const share = files.length > 1 ? `, 1 of ${files.length} files` : "";
      await vscode.commands.executeCommand("vscode.diff", ...sides(first), `${posix.basename(first.file)} (${run.title}${share})`);
    }
  }

  private resultOf({ uri, run }: RunReference): Promise<Answers["lintel/runFiles"]> {
    const result = this.results.get(run) ?? this.server.request("lintel/runFiles", { uri, run });
    this.results.set(run, result);
    result.catch(() => this.results.delete(run));
    return result;
  }

  /** A run that went on has another result, and Apply must never apply what was not shown. */
  private forget(run: string): void {
    this.results.delete(run);
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme === SCHEME && parse(uri).run === run) this.edited.fire(uri);
    }
  }

  private async textAt(address: vscode.Uri): Promise<string> {
    const place = parse(address);
    const file = (await this.resultOf(place)).files.find(({ file }) => `/${file}` === address.path);
    if (file?.opaque) return place.side === "after" ? `This file is ${file.change}. It is binary or too large to show.\n` : "";
    return file?.[place.side] ?? "";
  }

  private async updateTabs(): Promise<void> {
    let offered: string[] = [];
    for (const tab of this.server.life === "running" ? allTabs() : []) {
      const reference = runIn(tab);
      if (!reference) continue;
      const { runs } = await this.server.request("lintel/runs", { uri: reference.uri });
      const run = runs.find(({ id }) => id === reference.run);
      const seen = this.states.get(reference.run);
      if (run && (seen === undefined || seen === run.state)) {
        this.states.set(run.id, run.state);
        if (reference.run === this.active?.run) offered = run.actions.map(({ command }) => command);
      } else {
        this.results.delete(reference.run);
        await vscode.window.tabGroups.close(tab, true);
      }
    }
    await vscode.commands.executeCommand("setContext", "lintel.review.canApply", offered.includes("lintel.applyRun"));
    await vscode.commands.executeCommand("setContext", "lintel.review.canDiscard", offered.includes("lintel.discardRun"));
  }

  dispose(): void {
    this.registrations.dispose();
  }
}
