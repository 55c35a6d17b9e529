// How the scripts of the site and of the npm package are built.

import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync, type BuildOptions } from "esbuild";
import { hashOf } from "./files.ts";
import { forLoader, forShareMenu, registry } from "./registry.ts";

export const ADAPTER = "models/notes/adapter.safetensors";
/** What the loader imports late, besides the widgets. */
export const LOADER_MODULES = ["share", "article", "decoding"];

const publicUrl = process.env.PALIMPSEST_PUBLIC_URL ?? "";
if (publicUrl && !/^https?:\/\/[^\s?#]+$/.test(publicUrl)) throw new Error(`PALIMPSEST_PUBLIC_URL is "${publicUrl}", not an address such as https://example.org/palimpsest/`);

export const define = { PUBLIC_URL: JSON.stringify(publicUrl), WIDGETS: forLoader(registry), CAPTIONS: forShareMenu(), ADAPTER_HASH: JSON.stringify(hashOf([ADAPTER])) };

export function builder(minify: boolean): (entryPoints: string[], outdir: string, options?: BuildOptions) => void {
  const common = { format: "esm", target: "es2022", minify, charset: "utf8" } as const;
  return (entryPoints, outdir, options) => {
    buildSync({ ...common, entryPoints, outdir, bundle: true, loader: { ".css": "text" }, define, logOverride: { "duplicate-object-key": "silent" }, ...options });
  };
}

/** The source of an object that imports each of `modules` from the folder `from` on demand. */
export const importsOf = (modules: string[], from: string): string => `{${modules.map((name) => `"${name}": () => import("${from}/${name}.js")`).join()}}`;

/** For a script that imports `modules`, which are in the folder `from` as it sees it. */
export function loading(modules: string[], from: string): BuildOptions {
  const list = resolve("target/node/modules.js");
  mkdirSync("target/node", { recursive: true });
  writeFileSync(list, `export default ${importsOf(modules, from)};`);
  return { alias: { "palimpsest-modules": list }, external: modules.map((name) => `*/${name}.js`) };
}
