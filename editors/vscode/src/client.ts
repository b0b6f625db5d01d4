import { homedir } from "node:os";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";

export const settings = () => vscode.workspace.getConfiguration("lintel");

const serverSettings = () => ({ base: settings().get<string>("base"), agent: settings().get<string>("agent") });

/** One life of the server. It leaves restarts, error messages and commands to its owner. */
export class Client extends lsp.LanguageClient {
  constructor(program: string, log: vscode.LogOutputChannel, onClosed: () => void) {
    // Outside the workspace, so that a bare program name never finds one of its files.
    const server = { command: program, args: ["lsp"], options: { cwd: homedir() } };
    super("lintel", "Lintel", server, {
      // Every kind of file, since a run starts from all unsaved buffers.
      documentSelector: [{ scheme: "file" }],
      outputChannel: log,
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      initializationOptions: { ...serverSettings(), restricted: !vscode.workspace.isTrusted, extension: true },
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
        closed: () => {
          onClosed();
          return { action: lsp.CloseAction.DoNotRestart, handled: true, message: "The server has exited." };
        },
      },
      middleware: {
        provideCodeLenses: async (document, token, next) =>
          (await next(document, token))?.filter((lens) => settings().get<boolean>("usesLens", true) || lens.command?.command !== "lintel.showImpact"),
      },
    });
  }

  async applySettings(): Promise<void> {
    await this.sendNotification(lsp.DidChangeConfigurationNotification.type, { settings: { lintel: serverSettings() } });
    for (const { document } of vscode.window.visibleTextEditors) {
      this.getFeature(lsp.CodeLensRequest.method).getProvider(document)?.onDidChangeCodeLensEmitter.fire();
    }
  }

  /** The extension registers the server's commands itself, so that the palette and the views can use them too. */
  override registerFeature(feature: Parameters<lsp.LanguageClient["registerFeature"]>[0]): void {
    if (!("registrationType" in feature) || feature.registrationType.method !== lsp.ExecuteCommandRequest.method) {
      super.registerFeature(feature);
    }
  }

  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
