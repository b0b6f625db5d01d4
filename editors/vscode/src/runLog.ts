import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import type { RunReference } from "./protocol";
import type { Server } from "./server";

/** Follows one run's transcript in the Output panel. */
export class RunLog implements vscode.Disposable {
  private channel: vscode.OutputChannel | undefined;
  private followed: (RunReference & { offset: number }) | undefined;
  private readonly read: () => void;

  constructor(server: Server) {
    this.read = coalesce(async () => {
      const followed = this.followed;
      if (!followed) return;
      const { text, next, more } = await server.request("lintel/runLog", followed).catch((error: unknown) => {
        if (followed === this.followed) this.followed = undefined; // as when the run is discarded
        throw error;
      });
      if (followed !== this.followed) return;
      this.channel?.append(text);
      followed.offset = next;
      if (more) this.read();
    }, server.logError);
    // A run that has ended may be resumed, so its log is still followed.
    server.onChange((topic) => {
      if (topic === "runs") this.read();
    });
  }

  show({ uri, run }: RunReference): void {
    this.channel ??= vscode.window.createOutputChannel("Lintel Run");
    this.channel.clear();
    this.channel.show(true);
    this.followed = { uri, run, offset: 0 };
    this.read();
  }

  dispose(): void {
    this.channel?.dispose();
  }
}
