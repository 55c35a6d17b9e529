// Finishes the site that Trunk has staged, with the bundles and the scripts that load them.
// Arguments: the folder of the bundles, then their names.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import { fileBundles } from "./bundles.ts";
import { writeLessonFile } from "./lesson-file.ts";
import { writeElementTypes, writeManifest } from "./manifest.ts";
import { writeServiceWorker } from "./offline.ts";
import { registry } from "./registry.ts";
import { writeSchemas } from "./schemas.ts";
import { ADAPTER, LOADER_MODULES, builder, define, loading } from "./scripts.ts";

const MODEL_RUNTIME = {
  "notes.safetensors": ADAPTER,
  "wllama.wasm": "node_modules/@wllama/wllama/esm/wasm/wllama.wasm",
  "wllama-compat.wasm": "node_modules/@wllama/wllama-compat/wasm/wllama.wasm",
  // wllama pastes this into its worker. Named .js, it would be rewritten by a host's bundler, and no longer fit.
  "wllama-compat.txt": "node_modules/@wllama/wllama-compat/wasm/wllama.js",
};

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Run this through Trunk.");
const isRelease = process.env.TRUNK_PROFILE === "release";

const [built = "", ...bundles] = process.argv.slice(2);
const embed = join(site, "embed");
const hash = fileBundles(built, bundles, embed, JSON.stringify(define));
const [stable, folder] = [join(embed, "v1"), join(embed, hash)];
const build = builder(isRelease);

/** A bundle's glue goes into the script that uses it, so that a host's bundler need follow only the wasm. */
function buildWithGlue(entries: string[], outdir: string, bundle: string, options: BuildOptions = {}): void {
  const glue = join(folder, `${bundle}.js`);
  build(entries, outdir, { alias: { [bundle]: glue }, ...options });
  rmSync(glue);
}

function buildApi(): void {
  const [glue, wasm] = [join(folder, "palimpsest-js-engine.js"), "palimpsest-js-engine_bg.wasm"];
  // The glue is moving up a folder. Its own address for the wasm is never used, but Next.js refuses one that leads nowhere.
  writeFileSync(glue, readFileSync(glue, "utf8").replace(wasm, `./${hash}/${wasm}`));
  // Not minified, since Node prints the whole line of an uncaught error.
  buildWithGlue(["js/memory.ts", "js/memory-node.ts"], embed, "palimpsest-js-engine", { minify: false, external: ["node:*", "better-sqlite3"], define: { ENGINE_WASM: JSON.stringify(`./${hash}/${wasm}`) } });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "js", "--noCheck", "--outDir", join(embed, "types")], { stdio: "inherit" });
  for (const name of ["memory", "memory-node"]) writeFileSync(join(embed, `${name}.d.ts`), 'export * from "./types/memory.js";\n');
  // Tells Node that these are modules, wherever the folder is put.
  writeFileSync(join(embed, "package.json"), '{ "type": "module" }\n');
}

function buildModels(): void {
  buildWithGlue(["web/runtime/model/embedder-worker.ts"], folder, "palimpsest-embedder");
  // Bundles import model.js from beside them. It loads the rest only when a reader asks for a model.
  build(["web/runtime/model/model.ts", "web/runtime/model/runtime.ts", "web/runtime/model/session.ts", "web/runtime/model/merging.ts"], folder, { splitting: true, chunkNames: "model-[hash]", external: ["*/palimpsest-model-client.js", "*/palimpsest-merger.js"] });
  // Built apart, so that the embedding model has a status of its own.
  build(["web/runtime/model/embedder.ts"], folder);
  for (const [name, from] of Object.entries(MODEL_RUNTIME)) copyFileSync(from, join(folder, name));
}

/** Bundles import these from beside them. */
function buildLateLoaders(): void {
  // The embedder's glue is inside its worker, and merging.js loads the merger.
  const late = bundles.filter((name) => !["palimpsest-embedder", "palimpsest-merger"].includes(name) && existsSync(name.replace("palimpsest-", "web/lazy/")));
  build(["web/runtime/loader/bundle.ts"], folder, { entryNames: "late", ...loading(late, ".") });
  build(["web/runtime/loader/decoding.ts"], folder, { external: ["*/palimpsest-decoder.js"] });
}

function buildFrame(): void {
  build(["web/runtime/frame/frame.ts", "web/runtime/frame/auto-height.ts"], stable);
  for (const name of ["frame.html", "frame.css"]) copyFileSync(join("web/runtime/frame", name), join(stable, name));
  writeFileSync(join(stable, "palimpsest.js"), 'import "../palimpsest.js";\n');
}

build([join(folder, "*.js")], folder, { bundle: false, allowOverwrite: true });
buildApi();
buildModels();
build(["web/runtime/share/menu.ts"], folder, { entryNames: "share" });
build(["web/runtime/article/article.ts"], folder);
buildLateLoaders();
build(["web/runtime/loader/palimpsest.ts"], embed, loading([...registry.map(({ bundle }) => bundle), ...LOADER_MODULES], `./${hash}`));
build(["web/runtime/loader/playground.ts"], embed, loading(["palimpsest-playground"], `./${hash}`));
build(["web/runtime/offline/offline.ts"], embed);
buildFrame();
writeManifest(embed);
await writeSchemas(join(stable, "schemas"), join(embed, "types/scenarios"));
writeElementTypes(embed);
writeLessonFile(site, folder, isRelease);
writeServiceWorker(site);
