// The npm package's entries: the engine, all the widgets, and each widget alone.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { forLoader, registry, type Widget } from "../registry.ts";
import { LOADER_MODULES, builder, importsOf, loading } from "../scripts.ts";

const LATE = readdirSync("web/lazy").map((name) => `palimpsest-${name}`);
const ON_A_SERVER = "./server.js";

/** The bundle, and those that it loads late. It asks for them by name, so the names are in its wasm. */
function bundlesOf(bundle: string, folder: string): string[] {
  const found = new Set([bundle]);
  for (const name of found) {
    const wasm = readFileSync(join(folder, `${name}_bg.wasm`));
    for (const late of LATE) if (wasm.includes(late)) found.add(late);
  }
  return [...found];
}

/**
 * Before version 8, Vite's dev server moves a package's `.js` entry to its cache and leaves the wasm
 * behind. It serves an entry with another extension in place, and every bundler can read `.jsx`.
 */
function inBrowsers(root: string, name: string): object {
  writeFileSync(join(root, `${name}.jsx`), `export * from "./${name}.js";\n`);
  return { development: `./${name}.jsx`, default: `./${name}.js` };
}

/** Next.js bundles a server's code too, and gives it an address for the wasm that only a browser can fetch. */
function engineInNode(root: string, folder: string): string {
  const wasm = readFileSync(join(folder, "palimpsest-js-engine_bg.wasm"), "base64");
  writeFileSync(join(root, "node.js"), `import { supplyEngine } from "./memory-node.js";\nexport * from "./memory-node.js";\nsupplyEngine(() => Buffer.from("${wasm}", "base64"));\n`);
  return "./node.js";
}

/** `root` holds a copy of `embed/`, with its bundles in the folder `hash`. Returns the package's `exports`. */
export function writeEntries(root: string, hash: string): object {
  const folder = join(root, hash);
  // It takes the place of the site's late.js, which names every late bundle.
  builder(true)(["web/runtime/loader/package.ts"], folder, { entryNames: "late", allowOverwrite: true, ...loading(LOADER_MODULES, ".") });
  writeFileSync(join(root, ON_A_SERVER), "// A server has no elements to define.\nexport {};\n");

  const entry = (name: string, widgets: Widget[]): object => {
    const bundles = new Set(widgets.flatMap(({ bundle }) => bundlesOf(bundle, folder)));
    writeFileSync(join(root, `${name}.js`), `import { provide } from "./${hash}/late.js";\nprovide(${forLoader(widgets)}, ${importsOf([...bundles], `./${hash}`)});\n`);
    // Edge servers also match `browser`.
    return { types: "./widgets.d.ts", workerd: ON_A_SERVER, "edge-light": ON_A_SERVER, browser: inBrowsers(root, name), node: ON_A_SERVER, default: `./${name}.js` };
  };
  return {
    ".": { types: "./memory.d.ts", browser: inBrowsers(root, "memory"), node: engineInNode(root, folder), default: "./memory.js" },
    "./widgets": entry("palimpsest", registry),
    ...Object.fromEntries(registry.map((widget) => [`./widgets/${widget.name}`, entry(`palimpsest-${widget.name}`, [widget])])),
  };
}
