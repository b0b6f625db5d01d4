// Bundles the extension and packs it with a binary. See scripts/package-vscode.sh.
import { chmod, cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const source = resolve(import.meta.dirname, "..");
const [binary, target, outDir, binaryNotices] = process.argv.slice(2);
const vsix = resolve(outDir, `lintel-${target}.vsix`);

/** The licences of the bundled packages, which ask to travel with their code. */
async function notices(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const texts = [...packages].sort().map(async (folder) => {
    const licence = (await readdir(join(source, folder))).find((name) => /^licen[cs]e/i.test(name));
    return `# ${folder.replace(/^.*node_modules\//, "")}\n\n${await readFile(join(source, folder, licence), "utf8")}`;
  });
  return (await Promise.all(texts)).join("\n\n");
}

// A folder of its own lets several platforms be packed at once.
const stage = await mkdtemp(join(tmpdir(), "lintel-vsix-"));
try {
  for (const name of ["package.json", "README.md", "media", "schemas", "syntaxes", "walkthrough"]) {
    await cp(join(source, name), join(stage, name), { recursive: true });
  }
  const program = join(stage, "bin", target.startsWith("win32") ? "lintel.exe" : "lintel");
  await cp(binary, program, { dereference: true });
  await chmod(program, 0o755);
  if (binaryNotices) {
    await cp(binaryNotices, join(stage, "bin", "ThirdPartyNotices.txt"));
  }
  const { metafile } = await build({
    absWorkingDir: source,
    entryPoints: ["src/extension.ts"],
    outfile: join(stage, "dist", "extension.js"),
    bundle: true,
    minify: true,
    keepNames: true,
    metafile: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  await writeFile(join(stage, "ThirdPartyNotices.txt"), await notices(Object.keys(metafile.inputs)));
  await writeFile(join(stage, ".vscodeignore"), "");
  await mkdir(outDir, { recursive: true });
  globalThis.console.log = globalThis.console.error; // vsce's listing is progress, not the result
  await createVSIX({ cwd: stage, packagePath: vsix, target, dependencies: false, allowMissingRepository: true, skipLicense: true });
  process.stdout.write(`${vsix}\n`);
} finally {
  await rm(stage, { recursive: true });
}
