import * as vscode from "vscode";
import type { Question } from "./protocol";
import { beside } from "./columns";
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

/** A question that is shown as a document. */
interface Sheet {
  address: vscode.Uri;
  run?: string;
  text: string;
  buttons: string[];
  press: (button: string) => void;
}

/**
 * Asks the server's questions. None takes the focus, so a key meant for the code never answers one.
 * One that a notification cannot show exactly opens beside the code, with its buttons above it.
 */
export class Questions implements vscode.Disposable {
  private readonly sheets = new Map<string, Sheet>(); // by the authority of its address
  private readonly registrations = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ authority }) => this.sheets.get(authority)?.text ?? "This question is closed.",
    }),
    vscode.languages.registerCodeLensProvider({ scheme: SCHEME }, { provideCodeLenses: ({ uri }) => this.lenses(uri.authority) }),
    vscode.commands.registerCommand(REPLY, (id: string, button: string) => this.sheets.get(id)?.press(button)),
    vscode.commands.registerCommand("lintel.question.answer", (address?: vscode.Uri) =>
      offer(this.sheets.get((address ?? vscode.window.activeTextEditor?.document.uri)?.authority ?? "")),
    ),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
      for (const { authority } of closed.flatMap((tab) => addressIn(tab) ?? [])) {
        if (tabsOf(authority).length === 0) this.sheets.get(authority)?.press("");
      }
    }),
  );

  constructor() {
    // The server asks again whatever was open when the window was reloaded.
    void vscode.window.tabGroups.close(tabsOf(), true);
  }

  /** Resolves to the answer, or to "" if the question is dismissed or withdrawn. */
  readonly ask = async (question: Question, token: vscode.CancellationToken): Promise<string> => {
    const { choices, freeText } = question;
    const detail = question.detail?.replace(/\n$/, "") ?? "";
    const short = choices.every((choice) => choice.length <= MAX_BUTTON_LENGTH);
    const buttons = freeText ? [...(short ? choices : []), TYPE_ANSWER] : choices;
    const type = () => typeAnswer(question.message, short ? [] : choices, token);
    const answerOf = (button: string) => (freeText && button === TYPE_ANSWER ? type() : Promise.resolve(button));

    if (detail === "" || fitsNotification(detail)) {
      const stop = detail !== "" && /[\p{L}\p{N}]$/u.test(question.message) ? "." : ""; // in place of the line break
      return answerOf(await notify(`${question.message}${stop} ${detail}`.trim(), buttons, token));
    }
    const text = `${question.message}\n\n${detail}`;
    const twin = [...this.sheets.values()].find((sheet) => sheet.run !== undefined && sheet.run === question.run && sheet.text === text);
    if (twin) {
      await offer(twin); // the user has asked to answer what is already shown
      return "";
    }
    const id = crypto.randomUUID();
    const { title, language } = documents[question.language ?? "text"];
    const address = vscode.Uri.from({ scheme: SCHEME, authority: id, path: `/${title}` });
    const pressed = new Promise<string>((press) => {
      this.sheets.set(id, { address, run: question.run, text, buttons, press });
      token.onCancellationRequested(() => press(""));
    });
    try {
      const document = await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(address), language);
      await vscode.window.showTextDocument(document, { viewColumn: beside(), preserveFocus: true, preview: false });
      return await answerOf(await pressed);
    } finally {
      this.sheets.delete(id);
      void vscode.window.tabGroups.close(tabsOf(id), true);
    }
  };

  private lenses(id: string): vscode.CodeLens[] {
    const top = new vscode.Range(0, 0, 0, 0);
    return (this.sheets.get(id)?.buttons ?? []).map((title) => new vscode.CodeLens(top, { title, command: REPLY, arguments: [id, title] }));
  }

  dispose(): void {
    this.registrations.dispose();
  }
}

function addressIn({ input }: vscode.Tab): vscode.Uri | undefined {
  return input instanceof vscode.TabInputText && input.uri.scheme === SCHEME ? input.uri : undefined;
}

/** The tabs of one sheet, or of all. */
function tabsOf(id?: string): vscode.Tab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter((tab) => addressIn(tab) && (id === undefined || addressIn(tab)?.authority === id));
}

/** Brings a sheet forward, and lists its buttons for the keyboard. */
async function offer(sheet: Sheet | undefined): Promise<void> {
  if (!sheet) return;
  await vscode.window.showTextDocument(sheet.address, { viewColumn: tabsOf(sheet.address.authority)[0]?.group.viewColumn, preview: false });
  const button = await vscode.window.showQuickPick(sheet.buttons, { placeHolder: sheet.text.split("\n", 1).join("") });
  if (button !== undefined) sheet.press(button);
}

/** VS Code cannot take a notification back, so a late click is told that it did nothing. */
function notify(message: string, buttons: string[], token: vscode.CancellationToken): Promise<string> {
  return new Promise((press) => {
    token.onCancellationRequested(() => press(""));
    void vscode.window.showWarningMessage(inert(message), ...buttons).then((button) => {
      if (button !== undefined && token.isCancellationRequested) void vscode.window.showInformationMessage("That question was already answered or withdrawn.");
      press(button ?? "");
    });
  });
}

async function typeAnswer(message: string, suggestions: string[], token: vscode.CancellationToken): Promise<string> {
  if (suggestions.length > 0) {
    const other = { label: "Something else…", alwaysShow: true };
    const items = [...suggestions.map((label) => ({ label })), other];
    const picked = await vscode.window.showQuickPick(items, { title: message, ignoreFocusOut: true }, token);
    if (picked !== other) return picked?.label ?? "";
  }
  return (await vscode.window.showInputBox({ title: "Lintel", prompt: inert(message), ignoreFocusOut: true }, token)) ?? "";
}
