import * as vscode from "vscode";
import type { Question } from "./protocol";
import { fitsNotification, inert } from "./text";

const SCHEME = "lintel-question";
const REPLY = "lintel.question.reply";
const TYPE_ANSWER = "Answer…";
const MAX_BUTTON_LENGTH = 20;

// Each of these languages wraps its lines, so that no part of what is asked lies out of sight.
const documents = {
  diff: { title: "Proposed change", language: "lintel-diff" },
  sh: { title: "Proposed command", language: "lintel-command" },
  markdown: { title: "Proposal", language: "markdown" },
  text: { title: "Question", language: "lintel-text" },
};

interface OpenQuestion {
  detail: string;
  buttons: string[];
  press: (button: string) => void;
}

/**
 * Asks the server's questions. None takes the focus, so a key meant for the code never answers one.
 * A detail that a notification cannot show exactly opens beside the code, with the choices above it.
 */
export class Questions implements vscode.Disposable {
  private readonly open = new Map<string, OpenQuestion>(); // by the authority of its address
  private readonly registrations = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ authority }) => this.open.get(authority)?.detail ?? "This question is closed.",
    }),
    vscode.languages.registerCodeLensProvider({ scheme: SCHEME }, { provideCodeLenses: ({ uri }) => this.lenses(uri.authority) }),
    vscode.commands.registerCommand(REPLY, (id: string, button: string) => this.open.get(id)?.press(button)),
  );

  constructor() {
    // The server asks again whatever was open when the window was reloaded.
    void vscode.window.tabGroups.close(tabsWith((uri) => uri.scheme === SCHEME), true);
  }

  /** Resolves to the answer, or to "" if the question is dismissed or withdrawn. */
  readonly ask = async (question: Question, token: vscode.CancellationToken): Promise<string> => {
    const id = crypto.randomUUID();
    const detail = question.detail?.replace(/\n$/, "") ?? "";
    const inline = detail === "" || fitsNotification(detail);
    const { title, language } = documents[question.language ?? "text"];
    const address = vscode.Uri.from({ scheme: SCHEME, authority: id, path: `/${title}` });
    const short = question.choices.filter((choice) => choice.length <= MAX_BUTTON_LENGTH);
    const buttons = question.freeText ? [...(short.length === question.choices.length ? short : []), TYPE_ANSWER] : question.choices;
    const message = inline ? `${question.message} ${detail}`.trim() : question.message;
    try {
      const pressed = await new Promise<string>((press, fail) => {
        this.open.set(id, { detail, buttons, press });
        token.onCancellationRequested(() => press(""));
        const notified = vscode.window.showWarningMessage(inert(message), ...buttons).then((button) => {
          if (button === undefined) return;
          if (!this.open.has(id)) void vscode.window.showInformationMessage("That question was already answered or withdrawn.");
          press(button);
        });
        Promise.all([notified, inline || this.showUntilClosed(address, language)]).then(() => press(""), fail);
      });
      return question.freeText && pressed === TYPE_ANSWER ? await typeAnswer(message, question.choices.filter((choice) => !buttons.includes(choice)), token) : pressed;
    } finally {
      this.open.delete(id);
      void close(address);
    }
  };

  private async showUntilClosed(address: vscode.Uri, language: string): Promise<void> {
    const document = await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(address), language);
    await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true, preview: false });
    if (!this.open.has(address.authority)) await close(address); // withdrawn while it opened
    else await closing(address);
  }

  private lenses(id: string): vscode.CodeLens[] {
    const top = new vscode.Range(0, 0, 0, 0);
    return (this.open.get(id)?.buttons ?? []).map((title) => new vscode.CodeLens(top, { title, command: REPLY, arguments: [id, title] }));
  }

  dispose(): void {
    this.registrations.dispose();
  }
}

function tabsWith(matches: (uri: vscode.Uri) => boolean): vscode.Tab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter(({ input }) => input instanceof vscode.TabInputText && matches(input.uri));
}

const tabsOf = (address: vscode.Uri) => tabsWith((uri) => uri.toString() === address.toString());
const close = (address: vscode.Uri) => vscode.window.tabGroups.close(tabsOf(address), true);

function closing(address: vscode.Uri): Promise<void> {
  return new Promise((resolve) => {
    const listener = vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
      if (closed.length === 0 || tabsOf(address).length > 0) return;
      listener.dispose();
      resolve();
    });
  });
}

async function typeAnswer(message: string, choices: string[], token: vscode.CancellationToken): Promise<string> {
  if (choices.length > 0) {
    const other = { label: "Something else…", alwaysShow: true };
    const items = [...choices.map((label) => ({ label })), other];
    const picked = await vscode.window.showQuickPick(items, { title: message, ignoreFocusOut: true }, token);
    if (picked !== other) return picked?.label ?? "";
  }
  return (await vscode.window.showInputBox({ title: "Lintel", prompt: inert(message), ignoreFocusOut: true }, token)) ?? "";
}
