import * as vscode from "vscode";
import type { Command } from "vscode-languageclient";
import type { Arguments, Module } from "./protocol";
import type { Server } from "./server";
import { inert, reason } from "./text";
import { Item } from "./tree";

/** Asks the user for what a command needs when it comes from the palette. Undefined means that they gave up. */
type Complete = (server: Server, command: string, uri: string) => Promise<unknown[] | undefined>;

interface Choice extends vscode.QuickPickItem {
  actions: Command[];
}

const wholeProject: Complete = (_server, _command, uri) => Promise.resolve([{ uri }]);

function typed(title: string, prompt: string, placeHolder: string): Complete {
  return async (_server, _command, uri) => {
    const editor = vscode.window.activeTextEditor;
    const selected = editor?.document.getText(editor.selection).trim() ?? "";
    const value = selected.replace(/\s*\n\s*/g, " "); // the box has one line; a selection left as it is keeps its own
    const text = (await vscode.window.showInputBox({ title, prompt, placeHolder, value, ignoreFocusOut: true }))?.trim();
    return text ? [{ uri, text: text === value ? selected : text } satisfies Arguments] : undefined;
  };
}

/** Offers the choices that the server gave the command as an action. */
async function pick(command: string, choices: Choice[], placeHolder: string, otherwise: string): Promise<unknown[] | undefined> {
  const offered = choices.flatMap((choice) => choice.actions.filter((action) => action.command === command).map((action) => ({ ...choice, action })));
  if (offered.length === 0) throw new Notice(otherwise);
  return (await vscode.window.showQuickPick(offered, { placeHolder, matchOnDescription: true }))?.action.arguments;
}

const flatten = (modules: Module[]): Module[] => modules.flatMap((module) => [module, ...flatten(module.children)]);

function aModule(placeHolder: string, otherwise: string): Complete {
  return async (server, command, uri) => {
    const modules = flatten((await server.request("lintel/modules", { uri })).modules);
    return pick(command, modules.map(({ id, description, actions }) => ({ label: id, description, actions })), placeHolder, otherwise);
  };
}

function aRun(placeHolder: string, otherwise: string): Complete {
  return async (server, command, uri) => {
    const { runs } = await server.request("lintel/runs", { uri });
    return pick(command, runs.map(({ id, title, description, actions }) => ({ label: title, description, detail: id, actions })), placeHolder, otherwise);
  };
}

const aTask: Complete = async (server, command, uri) => {
  const { tasks } = await server.request("lintel/board", { uri });
  const choices = tasks.map(({ id, title, description, actions }) => ({ label: `${id} ${title}`, description, actions }));
  return pick(command, choices, "Run which task?", "No task can be run now. The Autopilot view says what each waits for.");
};

const completions: Record<string, Complete> = {
  "lintel.showImpact": wholeProject,
  "lintel.analyseImpact": wholeProject,
  "lintel.generateAll": wholeProject,
  "lintel.generateStale": wholeProject,
  "lintel.fix": wholeProject,
  "lintel.plan": typed("Plan a Requirement", "An agent drafts the designs, for you to review.", "Customers can pay with a gift card"),
  "lintel.requestChange": typed("Request a Change", "An agent revises the designs that it affects, for you to review.", "Tax depends on the region"),
  "lintel.createDesign": aModule("Create the design of which module?", "Every module has a design."),
  "lintel.openDesign": aModule("Open the design of which module?", "No module has a design yet. Start with “Lintel: Create Design”."),
  "lintel.approveDesign": aModule("Approve which design?", "No complete design is waiting for approval."),
  "lintel.generateModule": aModule("Generate which module?", "No module can be generated: that takes an approved design with no code, or one marked “code: generated”."),
  "lintel.answerRun": aRun("Answer which run?", "No run is waiting for an answer."),
  "lintel.cancelRun": aRun("Cancel which run?", "No run is under way."),
  "lintel.resumeRun": aRun("Resume which run?", "No run can be resumed."),
  "lintel.showRunLog": aRun("Show the log of which run?", "There are no runs yet."),
  "lintel.showTranscript": aRun("Show the transcript of which run?", "There are no runs yet."),
  "lintel.showRunDiff": aRun("Review which run?", "No run has a result."),
  "lintel.applyRun": aRun("Apply which run?", "No run has a result to apply."),
  "lintel.discardRun": aRun("Discard which run?", "There is no run to discard."),
  "lintel.setUpAutopilot": typed("Give Autopilot a Goal", "An agent drafts the tasks, for you to confirm.", "A shop that sells gift cards"),
  "lintel.adoptAutopilot": typed("Give Autopilot a Goal for This Code", "An agent reads the code and drafts the tasks, for you to confirm.", "Finish the checkout"),
  "lintel.startAutopilot": wholeProject,
  "lintel.pauseAutopilot": wholeProject,
  "lintel.answerAutopilot": wholeProject,
  "lintel.openPlan": wholeProject,
  "lintel.runTask": aTask,
};

/** Why a command has nothing to do. It is no failure. */
class Notice extends Error {}

const registered = new Set<string>();

/** Registers a command whose failures are shown as messages. A button on a row passes the arguments of that row's action. */
export function register(command: string, handler: (...args: never[]) => unknown): vscode.Disposable {
  registered.add(command);
  return vscode.commands.registerCommand(command, async (...given: unknown[]) => {
    const [row] = given;
    try {
      const args = row instanceof Item ? await argumentsFrom(row, command) : given;
      if (args) await handler(...(args as never[]));
    } catch (error) {
      showFailure(error);
    }
  });
}

/** A row may have a command several times, as a run that waits for several designs to be approved does. */
async function argumentsFrom(row: Item, command: string): Promise<unknown[] | undefined> {
  const choices = row.actions.filter((action) => action.command === command).map((action) => ({ label: action.title, action }));
  return (choices.length > 1 ? await vscode.window.showQuickPick(choices) : choices[0])?.action.arguments;
}

export function showFailure(error: unknown): void {
  const show = error instanceof Notice ? vscode.window.showInformationMessage : vscode.window.showErrorMessage;
  void show(inert(reason(error)));
}

/** Returns the only project, or that of the file being edited, or else the user's choice. */
export async function chooseProject(server: Server): Promise<string | undefined> {
  const { projects } = await server.currentStatus();
  if (projects.length === 0) throw new Notice("Open a folder to use Lintel.");
  if (projects.length === 1) return projects[0]?.uri;
  const edited = vscode.window.activeTextEditor?.document.uri.toString() ?? "";
  const around = projects.filter(({ uri }) => edited.startsWith(`${vscode.Uri.parse(uri).toString()}/`));
  const innermost = around.sort((a, b) => b.uri.length - a.uri.length)[0];
  const choices = projects.map(({ name, uri }) => ({ label: name, description: vscode.Uri.parse(uri).fsPath, uri }));
  return (innermost ?? (await vscode.window.showQuickPick(choices, { placeHolder: "In which project?" })))?.uri;
}

/** Registers the server's commands: those of the palette at once, and when a server names them, the others that the extension does not do itself. */
export function registerServerCommands(server: Server): vscode.Disposable {
  const registrations: vscode.Disposable[] = [];

  async function execute(command: string, given?: Partial<Arguments>): Promise<void> {
    let args: unknown[] | undefined = [given];
    if (typeof given?.uri !== "string") {
      const uri = await chooseProject(server);
      args = uri === undefined ? undefined : await (completions[command] ?? wholeProject)(server, command, uri);
    }
    if (args) await server.execute(command, args);
  }

  function add(commands: string[]): void {
    for (const command of commands.filter((name) => !registered.has(name))) {
      registrations.push(register(command, (given?: Partial<Arguments>) => execute(command, given)));
    }
  }
  add(Object.keys(completions));
  registrations.push(server.onStatus(() => add(server.commands)));
  return new vscode.Disposable(() => {
    for (const registration of registrations) registration.dispose();
  });
}
