// Prints what a reader downloads of each bundle. Arguments: their folder, then their names.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";

const [built = "", ...bundles] = process.argv.slice(2);
for (const bundle of bundles) {
  const glue = transformSync(readFileSync(join(built, `${bundle}.js`), "utf8"), { minify: true, format: "esm" }).code;
  const size = gzipSync(glue).length + gzipSync(readFileSync(join(built, `${bundle}_bg.wasm`))).length;
  console.log(`${bundle}: ${size.toLocaleString("en")} bytes gzipped, without the scripts that load it`);
}
