// Prints a project's symbols and their uses as one line of JSON. Then answers each
// line {files, changed, text} with the errors in files while changed has that text.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const ts = require("typescript");

const [root, configName] = process.argv.slice(2);

/** Of a config and those it refers to, returns the one with the most files. */
function largestProject(file) {
  const host = {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic(problem) {
      throw new Error(ts.flattenDiagnosticMessageText(problem.messageText, " "));
    },
  };
  const own = ts.getParsedCommandLineOfConfigFile(file, {}, host);
  const others = (own.projectReferences ?? []).map((reference) => largestProject(ts.resolveProjectReferencePath(reference)));
  return others.reduce((a, b) => (b.fileNames.length > a.fileNames.length ? b : a), own);
}

const project = largestProject(path.join(root, configName));
let overlay = { name: "", text: "", version: 0 };

const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
  getCurrentDirectory: () => root,
  getCompilationSettings: () => ({ ...project.options, noEmit: true, composite: false, declaration: false }),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => project.fileNames,
  getScriptVersion: (name) => String(name === overlay.name ? overlay.version : 0),
  getScriptSnapshot(name) {
    if (!fs.existsSync(name)) return undefined;
    return ts.ScriptSnapshot.fromString(name === overlay.name ? overlay.text : fs.readFileSync(name, "utf8"));
  },
});

const nameOf = (file) => path.relative(root, file.fileName).replaceAll(path.sep, "/");
const isOurs = (file) => !nameOf(file).startsWith("../") && /\.[cm]?tsx?$/.test(file.fileName);
const bytesBefore = (file, position) => Buffer.byteLength(file.text.slice(0, position));

function placeOf(file, position) {
  return { file: nameOf(file), line: file.getLineAndCharacterOfPosition(position).line + 1, offset: bytesBefore(file, position) };
}

/** Yields the named declarations at the top of a file, and the members of its types. */
function* declarationsIn(file) {
  for (const statement of file.statements) {
    if (ts.isVariableStatement(statement)) yield* statement.declarationList.declarations;
    else if (statement.name && !ts.isModuleDeclaration(statement)) yield statement;
    yield* statement.members ?? (ts.isTypeAliasDeclaration(statement) && ts.isTypeLiteralNode(statement.type) ? statement.type.members : []);
  }
}

function removalOf(declaration, file) {
  let whole = declaration;
  if (ts.isVariableDeclaration(declaration)) {
    if (declaration.parent.declarations.length > 1) return null;
    whole = declaration.parent.parent;
  }
  const comma = ts.isEnumMember(whole) && file.text[whole.end] === "," ? 1 : 0;
  return { start: bytesBefore(file, whole.getStart()), end: bytesBefore(file, whole.end + comma) };
}

/** Puts a new parameter after the last required one. */
function parameterFor(declaration, file) {
  const callable = [declaration, declaration.initializer, declaration.type].find((node) => node?.parameters);
  if (!callable || ts.isAccessor(callable) || file.text[callable.parameters.pos - 1] !== "(") return null;
  const last = callable.parameters.findLast((p) => !p.questionToken && !p.initializer && !p.dotDotDotToken);
  const at = bytesBefore(file, last?.end ?? callable.parameters.pos);
  return { start: at, end: at, text: last ? ", addedParameter: number" : "addedParameter: number, " };
}

/** Returns where the expression that ends in a name starts, and where the arguments of its call do. */
function around(name, file) {
  const named = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const isCalled = ts.isCallExpression(named.parent) && named.parent.expression === named;
  return [named, ...(isCalled ? named.parent.arguments : [])].map((node) => bytesBefore(file, node.getStart()));
}

/** Returns every symbol that a name stands for: a key in a literal or a pattern also names a member of a type. */
function symbolsAt(name, checker) {
  const parent = name.parent;
  const found = [checker.getSymbolAtLocation(name)];
  if (ts.isShorthandPropertyAssignment(parent)) found.push(checker.getShorthandAssignmentValueSymbol(parent));
  if (parent.name === name && ts.isObjectLiteralExpression(parent.parent)) {
    found.push(checker.getContextualType(parent.parent)?.getNonNullableType().getProperty(name.text));
  }
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === name) {
    found.push(checker.getTypeAtLocation(parent.parent).getProperty(name.text));
  }
  return found.filter(Boolean).map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
}

function survey() {
  const program = service.getProgram();
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOurs).sort((a, b) => (a.fileName < b.fileName ? -1 : 1));
  const symbols = new Map();
  for (const file of files) {
    for (const declaration of declarationsIn(file)) {
      const name = declaration.name;
      if (!name || !ts.isMemberName(name) || checker.getSymbolAtLocation(name)?.declarations.length !== 1) continue;
      symbols.set(declaration, {
        ...placeOf(file, name.getStart()),
        name: name.text,
        nameEnd: bytesBefore(file, name.end),
        remove: removalOf(declaration, file),
        parameter: parameterFor(declaration, file),
        uses: [],
      });
    }
  }
  for (const file of files) {
    const visit = (node) => {
      if (!ts.isMemberName(node)) return void ts.forEachChild(node, visit);
      for (const declaration of new Set(symbolsAt(node, checker).flatMap((symbol) => symbol.declarations ?? []))) {
        if (declaration.name !== node) symbols.get(declaration)?.uses.push({ ...placeOf(file, node.getStart()), around: around(node, file) });
      }
    };
    visit(file);
  }
  return { symbols: [...symbols.values()], files: files.map(nameOf) };
}

function errorsIn({ files, changed, text }) {
  const absolute = (file) => path.join(root, file).replaceAll(path.sep, "/");
  overlay = { name: absolute(changed), text, version: overlay.version + 1 };
  return files
    .flatMap((file) => service.getSemanticDiagnostics(absolute(file)))
    .filter((problem) => problem.file)
    .map((problem) => ({ ...placeOf(problem.file, problem.start), message: ts.flattenDiagnosticMessageText(problem.messageText, " ").slice(0, 200) }));
}

console.log(JSON.stringify(survey()));
readline.createInterface({ input: process.stdin }).on("line", (line) => console.log(JSON.stringify(errorsIn(JSON.parse(line)))));
