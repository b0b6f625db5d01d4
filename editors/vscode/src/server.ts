import { homedir } from "node:os";
import * as vscode from "vscode";
import { ExecuteCommandRequest } from "vscode-languageclient";
import { Backoff } from "./backoff";
import { Client, settings } from "./client";
import { coalesce } from "./coalesce";
import { allTopics, type Answers, type Arguments, type Project, type Question, type RunReference, type Status, type Topic } from "./protocol";
import { inert, reason } from "./text";

const STOP_TIMEOUT_MS = 5000;

export type Life = "starting" | "running" | "restarting" | "stopped";
type Ask = (question: Question, token: vscode.CancellationToken) => Promise<string>;

/** Keeps the language server alive, and is the only way to it. */
export class Server {
  readonly log = vscode.window.createOutputChannel("Lintel", { log: true });
  life: Life = "starting";
  status: Status | undefined;

  private readonly statusChanged = new vscode.EventEmitter<void>();
  private readonly changed = new vscode.EventEmitter<Topic>();
  private readonly runShown = new vscode.EventEmitter<RunReference & { view: "diff" | "log" }>();
  /** Fires when life or status has changed. */
  readonly onStatus = this.statusChanged.event;
  /** Fires when answers on a topic are out of date; status is fresh by then. */
  readonly onChange = this.changed.event;
  readonly onShowRun = this.runShown.event;

  private client: Client | undefined;
  private turn = Promise.resolve(); // starts and stops take turns
  private retry: NodeJS.Timeout | undefined;
  private readonly backoff = new Backoff();
  private readonly staleTopics = new Set<Topic>();
  private readonly asking = new Set<vscode.CancellationTokenSource>();

  constructor(
    private readonly bundled: string,
    private readonly ask: Ask,
  ) {}

  get program(): string {
    const chosen = settings().inspect<string>("path")?.globalValue?.trim() ?? ""; // never a workspace's
    return chosen === "" ? this.bundled : chosen.replace(/^~(?=[/\\])/, homedir());
  }

  get projects(): Project[] {
    return this.status?.projects ?? [];
  }

  /** The commands that the running server has. */
  get commands(): string[] {
    return this.client?.initializeResult?.capabilities.executeCommandProvider?.commands ?? [];
  }

  async restart(): Promise<void> {
    this.backoff.reset();
    await this.stop();
    this.start();
  }

  stop(): Promise<void> {
    this.turn = this.turn.then(async () => {
      await this.release("starting")?.dispose(STOP_TIMEOUT_MS).catch(this.logError);
    });
    return this.turn;
  }

  async applySettings(): Promise<void> {
    if (this.life === "running") await this.client?.applySettings();
  }

  async request<Method extends keyof Answers>(method: Method, args: Arguments): Promise<Answers[Method]> {
    return (await this.running()).sendRequest(method, args);
  }

  async execute(command: string, args: unknown[]): Promise<void> {
    await (await this.running()).sendRequest(ExecuteCommandRequest.type, { command, arguments: args });
  }

  async currentStatus(): Promise<Status> {
    return (await this.running()).sendRequest("lintel/status");
  }

  /** Waits for a server that is on its way, and fails if there is none. */
  private async running(): Promise<Client> {
    while (this.life === "starting" || this.life === "restarting") await this.nextStatus();
    if (!this.client) throw new Error("The Lintel server is stopped. Start it with “Lintel: Restart Server”.");
    return this.client;
  }

  readonly logError = (error: unknown): void => this.log.error(reason(error));

  refresh(...topics: Topic[]): void {
    for (const topic of topics) this.staleTopics.add(topic);
    this.fetchStatus();
  }

  private readonly fetchStatus = coalesce(async () => {
    const client = this.client;
    if (!client?.isRunning()) return;
    const topics = [...this.staleTopics];
    this.staleTopics.clear();
    const status = await client.sendRequest<Status>("lintel/status");
    if (client !== this.client) return;
    const states = (projects: Project[]) => projects.map(({ uri, state }) => uri + state).join();
    if (states(status.projects) !== states(this.projects)) topics.push(...allTopics);
    this.show("running", status);
    for (const topic of new Set(topics)) this.changed.fire(topic);
  }, this.logError);

  private nextStatus(): Promise<void> {
    return new Promise((resolve) => {
      const listener = this.onStatus(() => {
        listener.dispose();
        resolve();
      });
    });
  }

  private show(life: Life, status?: Status): void {
    this.life = life;
    this.status = status;
    this.statusChanged.fire();
  }

  private start(): void {
    if (this.client) return;
    const started = Date.now();
    const client: Client = new Client(this.program, this.log, () => this.crashed(client, started));
    this.client = client;
    client.onNotification("lintel/changed", ({ topic }: { topic: Topic }) => this.refresh(topic));
    client.onNotification("lintel/showRun", (shown: RunReference & { view: "diff" | "log" }) => this.runShown.fire(shown));
    client.onRequest("lintel/ask", async (question: Question, token: vscode.CancellationToken) => {
      const open = new vscode.CancellationTokenSource();
      token.onCancellationRequested(() => open.cancel());
      this.asking.add(open);
      return { answer: await this.ask(question, open.token).finally(() => this.asking.delete(open)) };
    });
    this.log.info(`Starting ${this.program}`);
    client.start().then(
      () => {
        if (client !== this.client) return;
        this.show("running");
        this.refresh(...allTopics);
      },
      (error: unknown) => {
        if (client !== this.client) return;
        if (/ENOENT|EACCES|ENOEXEC/.test(reason(error))) this.giveUp(`Lintel cannot run ${this.program}. Check the setting lintel.path.`);
        else this.crashed(client, started);
      },
    );
  }

  private release(life: Life): Client | undefined {
    const client = this.client;
    this.client = undefined;
    clearTimeout(this.retry);
    for (const question of this.asking) question.cancel();
    this.show(life);
    for (const topic of allTopics) this.changed.fire(topic);
    return client;
  }

  private crashed(client: Client, started: number): void {
    if (client !== this.client) return;
    const delay = this.backoff.next(Date.now() - started);
    if (delay === undefined) {
      this.giveUp("The Lintel server keeps crashing, so it was not started again.");
      return;
    }
    this.log.warn(`The server crashed; starting it again in ${delay / 1000} s.`);
    this.release("restarting");
    this.retry = setTimeout(() => this.start(), delay);
  }

  private giveUp(message: string): void {
    this.release("stopped");
    this.log.error(message);
    void vscode.window.showErrorMessage(inert(message), "Show Output", "Restart").then(async (choice) => {
      if (choice === "Show Output") this.log.show();
      if (choice === "Restart") await this.restart();
    });
  }
}
