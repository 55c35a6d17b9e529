// Finishes the site that Trunk has staged, by building the scripts that load its bundles.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync, type BuildOptions } from "esbuild";
import registry from "../../web/registry.json" with { type: "json" };
import { fileBundles } from "./bundles.ts";
import { writeLessonFile } from "./lesson-file.ts";
import { writeElementTypes, writeManifest } from "./manifest.ts";
import { writeServiceWorker } from "./offline.ts";

const MODEL_RUNTIME = {
  "wllama.wasm": "node_modules/@wllama/wllama/esm/wasm/wllama.wasm",
  "wllama-compat.wasm": "node_modules/@wllama/wllama-compat/wasm/wllama.wasm",
  "wllama-compat.js": "node_modules/@wllama/wllama-compat/wasm/wllama.js",
};

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Run this through Trunk.");
const isRelease = process.env.TRUNK_PROFILE === "release";
const publicUrl = process.env.PALIMPSEST_PUBLIC_URL ?? "";
if (publicUrl && !/^https?:\/\/[^\s?#]+$/.test(publicUrl)) throw new Error(`PALIMPSEST_PUBLIC_URL is "${publicUrl}", not an address such as https://example.org/palimpsest/`);

const hash = fileBundles(site, isRelease, publicUrl);
const [embed, stable, folder] = [join(site, "embed"), join(site, "embed", "v1"), join(site, "embed", hash)];
const common = { format: "esm", target: "es2022", minify: isRelease, charset: "utf8" } as const;
const define = {
  PUBLIC_URL: JSON.stringify(publicUrl),
  WIDGETS: JSON.stringify(registry.map(({ name, bundle, heights }) => ({ name, bundle, heights }))),
};

function build(entryPoints: string[], outdir: string, options: BuildOptions = {}): void {
  buildSync({ ...common, entryPoints, outdir, bundle: true, loader: { ".css": "text" }, define, logOverride: { "duplicate-object-key": "silent" }, ...options });
}

/** A bundle's glue goes into the script that uses it, so that a host's bundler need follow only the wasm. */
function buildWithGlue(entry: string, outdir: string, bundle: string, options: BuildOptions = {}): void {
  const glue = join(folder, `${bundle}.js`);
  build([entry], outdir, { alias: { [bundle]: glue }, ...options });
  rmSync(glue);
}

function buildApi(): void {
  // Not minified, since Node prints the whole line of an uncaught error.
  buildWithGlue("js/memory.ts", embed, "palimpsest-js-engine", { minify: false, define: { ENGINE_WASM: JSON.stringify(`./${hash}/palimpsest-js-engine_bg.wasm`) } });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "js", "--outDir", join(embed, "types")], { stdio: "inherit" });
  writeFileSync(join(embed, "memory.d.ts"), 'export * from "./types/memory.js";\n');
  // Tells Node that these are modules, wherever the folder is put.
  writeFileSync(join(embed, "package.json"), '{ "type": "module" }\n');
}

function buildModels(): void {
  buildWithGlue("web/runtime/model/embedder-worker.ts", folder, "palimpsest-embedder");
  // Bundles import model.js from beside them. It loads the rest only when a reader asks for a model.
  build(["web/runtime/model/model.ts", "web/runtime/model/runtime.ts", "web/runtime/model/backstage.ts"], folder, { splitting: true, chunkNames: "model-shared", external: ["*/palimpsest-backstage.js"] });
  // Built apart, so that the embedding model has a status of its own.
  build(["web/runtime/model/embedder.ts"], folder);
  for (const [name, from] of Object.entries(MODEL_RUNTIME)) copyFileSync(from, join(folder, name));
}

/** `modules` are those that it may load from the bundles' folder. */
function buildLoader(entry: string, modules: string[]): void {
  const list = resolve("target/node/modules.js");
  mkdirSync("target/node", { recursive: true });
  writeFileSync(list, `export default {${modules.map((name) => `"${name}": () => import("./${hash}/${name}.js")`).join()}};`);
  build([entry], embed, { alias: { "palimpsest-modules": list }, external: modules.map((name) => `*/${name}.js`) });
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
// Bundles import this from beside them too.
build(["web/runtime/loader/decoding.ts"], folder, { external: ["*/palimpsest-decoder.js"] });
buildLoader("web/runtime/loader/palimpsest.ts", [...new Set(registry.map(({ bundle }) => bundle)), "share", "decoding"]);
buildLoader("web/runtime/loader/playground.ts", ["palimpsest-playground"]);
build(["web/runtime/offline/offline.ts"], embed);
buildFrame();
writeManifest(embed);
writeElementTypes(embed);
writeLessonFile(site, folder);
writeServiceWorker(site);
