import * as vscode from "vscode";
import type { Command } from "vscode-languageclient";
import { coalesce } from "./coalesce";
import type { Place, Project, Topic } from "./protocol";
import type { Server } from "./server";
import { reason } from "./text";

export interface Row {
  /** Tells the row from its siblings, so that it stays folded or selected while the view changes. The label, if absent. */
  key?: string;
  label: string;
  description?: string;
  tooltip?: string;
  icon?: vscode.ThemeIcon;
  click?: vscode.Command;
  /** What the row's buttons and menu do. package.json shows each by the name of its command. */
  actions?: Command[];
  children?: Row[];
  folded?: boolean;
}

export interface Content {
  rows: Row[];
  message?: string;
}

export function icon(name: string, colour?: string): vscode.ThemeIcon {
  return new vscode.ThemeIcon(name, colour === undefined ? undefined : new vscode.ThemeColor(colour));
}

export function lines(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}

export function open(uri: string, options?: vscode.TextDocumentShowOptions): vscode.Command {
  return { title: "Open", command: "vscode.open", arguments: [vscode.Uri.parse(uri), options] };
}

export function goTo({ location: { uri, range } }: Place): vscode.Command {
  return open(uri, { selection: new vscode.Range(range.start.line, range.start.character, range.end.line, range.end.character) });
}

/** A row as VS Code shows it, and hands it to the commands of its buttons. */
export class Item extends vscode.TreeItem {
  readonly actions: Command[];
  readonly children: Item[];

  private constructor(row: Row, id: string) {
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    super(row.label, row.children?.length ? (row.folded ? Collapsed : Expanded) : None);
    this.id = id;
    this.description = row.description;
    this.tooltip = row.tooltip;
    this.iconPath = row.icon;
    this.command = row.click;
    this.actions = row.actions ?? [];
    this.contextValue = this.actions.map((action) => `<${action.command}>`).join("");
    this.accessibilityInformation = { label: [row.label, row.description].filter(Boolean).join(", ") };
    this.children = Item.list(row.children ?? [], id);
  }

  static list(rows: Row[], parentId = ""): Item[] {
    const seen = new Map<string, number>();
    return rows.map((row) => {
      // A row that gains its first child becomes a new one, since VS Code would keep it folded.
      const key = `${row.key ?? row.label}${row.children?.length ? "+" : ""}`;
      const repeats = seen.get(key) ?? 0;
      seen.set(key, repeats + 1);
      return new Item(row, `${parentId}/${repeats}:${encodeURIComponent(key)}`);
    });
  }
}

/** Makes a view of the side bar, which asks the server only while it can be seen. Several projects get a row each. */
export function createView(id: string, server: Server, topics: Topic[], load: (uri: string) => Promise<Content>): vscode.TreeView<Item> {
  let items: Item[] = [];
  let shown = "";
  const changed = new vscode.EventEmitter<undefined>();
  const view = vscode.window.createTreeView<Item>(id, {
    treeDataProvider: { onDidChangeTreeData: changed.event, getTreeItem: (item) => item, getChildren: (item) => item?.children ?? items },
  });

  async function contentOf(project: Project): Promise<Content> {
    if (project.state !== "ready") return { rows: [], message: project.message ?? "Indexing…" };
    return load(project.uri).catch((error: unknown) => ({ rows: [], message: reason(error) }));
  }

  async function content(): Promise<Content> {
    const [first, second] = server.projects;
    if (first && !second) return contentOf(first);
    const rows = server.projects.map(async (project): Promise<Row> => {
      const { rows, message } = await contentOf(project);
      return { key: project.uri, label: project.name, description: message, icon: icon("root-folder"), children: rows };
    });
    return { rows: await Promise.all(rows) };
  }

  const refresh = coalesce(async () => {
    if (!view.visible) return;
    const fresh = await content();
    // Redrawing closes the tooltip and drops a click that is under way.
    const drawn = JSON.stringify(fresh);
    if (drawn === shown) return;
    shown = drawn;
    items = Item.list(fresh.rows);
    view.message = fresh.message;
    changed.fire(undefined);
  }, server.logError);
  view.onDidChangeVisibility(refresh);
  server.onChange((topic) => {
    if (topics.includes(topic)) refresh();
  });
  return view;
}
