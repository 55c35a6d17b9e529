// Writes the N1 to N3 lesson as one HTML file that needs no server and no network. It is the
// playground and the loader as they are, given their bundles from inside the file.

import { createHash } from "node:crypto";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import lesson from "../../static/lessons/collisions.json" with { type: "json" };
import { forLoader, registry } from "./registry.ts";

const FILE = "palimpsest-n1-n3.html";
const STYLES = ["ui/tokens", "ui/controls", "playground/playground", "playground/lesson"];

const figures = [...Object.values(lesson.figures), ...lesson.exercises.map(({ proof }) => proof)];
const widgets = registry.filter(({ name }) => figures.some(({ widget }) => widget === name));
const names = ["palimpsest-playground", ...widgets.map(({ bundle }) => bundle)];

const pathTo = (file: string): string => JSON.stringify(resolve("tools/site/lesson-file", file));
const allowing = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The glue is copied to `scratch`, where what it imports from beside it fetches nothing. */
function script(bundles: string, scratch: string): string {
  for (const name of names) copyFileSync(join(bundles, `${name}.js`), join(scratch, `${name}.js`));
  writeFileSync(join(scratch, "model.js"), `export * from ${pathTo("no-model.ts")};`);
  writeFileSync(join(scratch, "decoding.js"), `export * from ${pathTo("no-decoding.ts")};`);
  const modules = names.map((name) => `"${name}": async () => packed("${name}", await import("./${name}.js"))`);
  modules.push(`article: () => import(${JSON.stringify(resolve("web/runtime/article/article.ts"))})`);
  writeFileSync(join(scratch, "modules.js"), `import { packed } from ${pathTo("packed.ts")}; export default {${modules.join()}};`);
  const { outputFiles } = buildSync({
    stdin: { contents: 'import "./palimpsest.ts"; import "./playground.ts";', resolveDir: "web/runtime/loader" },
    alias: { "palimpsest-modules": join(scratch, "modules.js") },
    define: { PUBLIC_URL: '""', WIDGETS: forLoader(widgets) },
    loader: { ".css": "text" },
    logOverride: { "duplicate-object-key": "silent" },
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

function page(code: string, bundles: string, isRelease: boolean): string {
  const style = transformSync(STYLES.map((name) => readFileSync(`web/${name}.css`, "utf8")).join(""), { loader: "css", minify: true }).code;
  const wasm = (name: string): string => gzipSync(readFileSync(join(bundles, `${name}_bg.wasm`)), { level: isRelease ? 9 : 1 }).toString("base64");
  return `<!doctype html>
<html lang="en" class="palimpsest">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${allowing(code)} 'wasm-unsafe-eval'; style-src ${allowing(style)}; img-src data:">
<title>${lesson.title.en} · Palimpsest</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("web/playground/icon.svg", "base64")}">
<style>${style}</style>
<body data-lesson="collisions">
<noscript>This lesson needs JavaScript and WebAssembly. 이 레슨에는 JavaScript와 WebAssembly가 필요합니다.</noscript>
<div id="page"></div>
<footer><p id="colophon"></p></footer>
${names.map((name) => `<script type="application/gzip" id="${name}">${wasm(name)}</script>`).join("\n")}
<script type="module">${code}</script>
`;
}

/** `bundles` is the folder of the site's bundles, `<site>/embed/<hash>`. */
export function writeLessonFile(site: string, bundles: string, isRelease: boolean): void {
  const scratch = mkdtempSync(join(tmpdir(), "palimpsest-lesson-"));
  try {
    writeFileSync(join(site, FILE), page(script(bundles, scratch), bundles, isRelease));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
