// Finishes the site that Trunk has staged: shrinks the bundles, files them under a hash of their
// content, and builds the scripts that load them.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import registry from "../web/registry.json" with { type: "json" };
import { shrink } from "./shrink.ts";
import { withShortImports, withoutCustomSections } from "./wasm-sections.ts";

const WASM_OPT_CACHE = "target/wasm-opt";
const MODEL_ENTRIES = ["web/model/model.ts", "web/model/runtime.ts", "web/model/backstage.ts"];
const EMBEDDER_ENTRIES = ["web/model/embedder.ts", "web/model/embedder-worker.ts"];
const MODEL_RUNTIME = {
  "wllama.wasm": "node_modules/@wllama/wllama/esm/wasm/wllama.wasm",
  "wllama-compat.wasm": "node_modules/@wllama/wllama-compat/wasm/wllama.wasm",
  "wllama-compat.js": "node_modules/@wllama/wllama-compat/wasm/wllama.js",
};

function hashOf(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

/** Returns false if wasm-opt is not installed. */
function shrinkOnce(wasm: string): boolean {
  const shrunk = join(WASM_OPT_CACHE, `${hashOf([wasm, "scripts/shrink.ts"])}.wasm`);
  if (!existsSync(shrunk)) {
    mkdirSync(WASM_OPT_CACHE, { recursive: true });
    if (!shrink(wasm, `${shrunk}.part`)) return false;
    renameSync(`${shrunk}.part`, shrunk);
  }
  copyFileSync(shrunk, wasm);
  return true;
}

function writeTypes(folder: string): void {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "js", "--outDir", join(folder, "types")];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  writeFileSync(join(folder, "memory.d.ts"), 'export * from "./types/memory.js";\n');
  // Tells Node that these are modules, wherever the folder is put.
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
}

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Run this through Trunk.");
const isRelease = process.env.TRUNK_PROFILE === "release";

const names = readdirSync(site).filter((name) => /^palimpsest-.*\.(js|wasm)$/.test(name));
const staged = (extension: string): string[] =>
  names.filter((name) => name.endsWith(extension)).map((name) => join(site, name));

if (isRelease && !staged(".wasm").every(shrinkOnce)) {
  console.warn("warning: wasm-opt (Binaryen) was not found, so the widgets are a little larger.");
  for (const wasm of staged(".wasm")) writeFileSync(wasm, withoutCustomSections(readFileSync(wasm)));
}

for (const path of isRelease ? staged(".wasm") : []) {
  const gluePath = path.replace("_bg.wasm", ".js");
  const [wasm, glue] = withShortImports(readFileSync(path), readFileSync(gluePath, "utf8"));
  writeFileSync(path, wasm);
  writeFileSync(gluePath, glue);
}

const modelSources = readdirSync("web/model").map((name) => join("web/model", name));
const version = hashOf([...staged(".wasm"), ...staged(".js"), ...modelSources, "js/turns.ts", "package-lock.json"].sort());
const folder = join(site, "embed", version);
mkdirSync(folder, { recursive: true });
for (const name of names) renameSync(join(site, name), join(folder, name));

// The engine's glue goes into memory.js, so that a bundler can follow it to the wasm.
const engineGlue = join(folder, "palimpsest-wasm.js");

const shared = { format: "esm", target: "es2022", minify: isRelease, charset: "utf8" } as const;
buildSync({
  ...shared,
  entryPoints: ["js/memory.ts"],
  outdir: join(site, "embed"),
  bundle: true,
  // Node prints the whole line of an uncaught error.
  minify: false,
  alias: { "palimpsest-wasm": engineGlue },
  define: { ENGINE_WASM: JSON.stringify(`./${version}/palimpsest-wasm_bg.wasm`) },
});
rmSync(engineGlue);
writeTypes(join(site, "embed"));
// wasm-bindgen lists a module once for each function that is imported straight from it.
buildSync({ ...shared, entryPoints: [join(folder, "*.js")], outdir: folder, allowOverwrite: true, logOverride: { "duplicate-object-key": "silent" } });
// Bundles import model.js from beside them. It loads the rest only when a reader asks for a model.
buildSync({ ...shared, entryPoints: MODEL_ENTRIES, outdir: folder, bundle: true, splitting: true, chunkNames: "model-shared" });
// Built apart and without splitting, so that the embedding model has a status of its own.
buildSync({ ...shared, entryPoints: EMBEDDER_ENTRIES, outdir: folder, bundle: true });
for (const [name, from] of Object.entries(MODEL_RUNTIME)) copyFileSync(from, join(folder, name));
buildSync({
  ...shared,
  entryPoints: ["web/loader/palimpsest.ts", "web/loader/playground.ts"],
  outdir: join(site, "embed"),
  bundle: true,
  loader: { ".css": "text" },
  define: {
    BUNDLES: JSON.stringify(`./${version}`),
    WIDGETS: JSON.stringify(registry.map(({ name, bundle, height }) => ({ name, bundle, height }))),
  },
});
