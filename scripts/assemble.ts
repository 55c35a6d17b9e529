// Finishes the site that Trunk has staged: shrinks the bundles, files them under a hash of their
// content, and builds the scripts that load them.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import registry from "../web/registry.json" with { type: "json" };

const WASM_OPT_CACHE = "target/wasm-opt";
/** Copies of one generic function compress far better side by side, and not inlined. */
const WASM_OPT_FLAGS = ["-Oz", "--one-caller-inline-max-function-size=30", "--reorder-functions-by-name", "--strip-debug"];
/** What rustc may emit for wasm32-unknown-unknown. */
const WASM_FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

function hashOf(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

/** Returns false if wasm-opt is not installed. */
function shrink(wasm: string): boolean {
  const shrunk = join(WASM_OPT_CACHE, `${hashOf([wasm, import.meta.filename])}.wasm`);
  if (!existsSync(shrunk)) {
    mkdirSync(WASM_OPT_CACHE, { recursive: true });
    const flags = [...WASM_OPT_FLAGS, ...WASM_FEATURES.map((feature) => `--enable-${feature}`)];
    const result = spawnSync("wasm-opt", [...flags, wasm, "-o", `${shrunk}.part`], { stdio: "inherit" });
    if (result.error) return false;
    if (result.status !== 0) throw new Error(`wasm-opt failed on ${wasm}`);
    renameSync(`${shrunk}.part`, shrunk);
  }
  copyFileSync(shrunk, wasm);
  return true;
}

/** Function names are a quarter of the download. This drops them where wasm-opt cannot. */
function dropCustomSections(wasm: string): void {
  const bytes = readFileSync(wasm);
  const kept = [bytes.subarray(0, 8)];
  for (let start = 8, end; start < bytes.length; start = end) {
    // A section is an id, its size in LEB128, and its content.
    let [size, shift, byte] = [0, 0, 0x80];
    for (end = start + 1; byte & 0x80; shift += 7) size |= ((byte = bytes.readUInt8(end++)) & 0x7f) << shift;
    end += size;
    if (bytes[start] !== 0) kept.push(bytes.subarray(start, end));
  }
  writeFileSync(wasm, Buffer.concat(kept));
}

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Run this through Trunk.");
const isRelease = process.env.TRUNK_PROFILE === "release";

const names = readdirSync(site).filter((name) => /^palimpsest-.*\.(js|wasm)$/.test(name));
const staged = (extension: string): string[] =>
  names.filter((name) => name.endsWith(extension)).map((name) => join(site, name));

if (isRelease && !staged(".wasm").every(shrink)) {
  console.warn("warning: wasm-opt (Binaryen) was not found, so the widgets are a little larger.");
  staged(".wasm").forEach(dropCustomSections);
}

const version = hashOf([...staged(".wasm"), ...staged(".js")].sort());
const folder = join(site, "embed", version);
mkdirSync(folder, { recursive: true });
for (const name of names) renameSync(join(site, name), join(folder, name));

const shared = { format: "esm", target: "es2022", minify: isRelease, charset: "utf8" } as const;
buildSync({ ...shared, entryPoints: [join(folder, "*.js")], outdir: folder, allowOverwrite: true });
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
