// Shrinks the bundles that Trunk has staged, and files them under a hash of their content.

import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, hashOf } from "./files.ts";
import { shrink } from "./shrink.ts";
import { withShortImports, withoutCustomSections } from "./wasm-sections.ts";

const WASM_OPT_CACHE = "target/wasm-opt";
/** What else ends up in the bundles' folder, and so in its name. */
const SOURCES = ["js", "scripts", "web/runtime/loader", "web/runtime/model", "web/runtime/share"];

/** Returns false if wasm-opt is not installed. */
function shrinkOnce(wasm: string): boolean {
  const shrunk = join(WASM_OPT_CACHE, `${hashOf([wasm, "tools/site/shrink.ts"])}.wasm`);
  if (!existsSync(shrunk)) {
    mkdirSync(WASM_OPT_CACHE, { recursive: true });
    if (!shrink(wasm, `${shrunk}.part`)) return false;
    renameSync(`${shrunk}.part`, shrunk);
  }
  copyFileSync(shrunk, wasm);
  return true;
}

function shrinkAll(paths: string[]): void {
  if (!paths.every(shrinkOnce)) {
    console.warn("warning: wasm-opt (Binaryen) was not found, so the widgets are a little larger.");
    for (const path of paths) writeFileSync(path, withoutCustomSections(readFileSync(path)));
  }
  for (const path of paths) {
    const gluePath = path.replace("_bg.wasm", ".js");
    const [wasm, glue] = withShortImports(readFileSync(path), readFileSync(gluePath, "utf8"));
    writeFileSync(path, wasm);
    writeFileSync(gluePath, glue);
  }
}

/** Returns the name of their folder, under `embed/`. It also depends on `settings`. */
export function fileBundles(site: string, isRelease: boolean, settings: string): string {
  const names = readdirSync(site).filter((name) => /^palimpsest-.*\.(js|wasm)$/.test(name)).sort();
  const staged = names.map((name) => join(site, name));
  if (isRelease) shrinkAll(staged.filter((path) => path.endsWith(".wasm")));
  const sources = SOURCES.flatMap((folder) => filesIn(folder).map((path) => join(folder, path)));
  const hash = hashOf([...staged, ...sources, "web/registry.json", "package-lock.json"], settings);
  mkdirSync(join(site, "embed", hash), { recursive: true });
  for (const name of names) renameSync(join(site, name), join(site, "embed", hash, name));
  return hash;
}
