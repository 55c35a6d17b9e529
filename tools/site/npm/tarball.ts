// Packs embed/ for npm.

import { execSync } from "node:child_process";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeEntries } from "./entries.ts";

const PACKAGE = "target/package";

const README = `# palimpsest-memory

A memory engine for LLM agents, in WebAssembly, and fifteen widgets that show how such a memory goes wrong.

\`\`\`js
import { Memory } from "palimpsest-memory"; // the engine: for a page, a worker or Node
import "palimpsest-memory/widgets/grid"; // defines <palimpsest-grid>, and ships only that
import "palimpsest-memory/widgets"; // defines every element
\`\`\`

The manual is in the \`docs\` folder of the source. The only weights included are the note-taker's 8 MB adapter.
`;

/** React keeps its own list of tags. Nothing here names one of its types, so this also compiles without it. */
const TYPES = `export * from "./palimpsest.js";

type Tag = Extract<keyof HTMLElementTagNameMap, \`palimpsest-\${string}\`>;
type Own<Element> = Partial<Omit<Element, keyof HTMLElement | "scenario" | "update">> & { scenario?: string | object; ref?: { current: Element | null } | ((element: Element | null) => void) };
type Props<Tags, Element> = Own<Element> & (Tags extends { div: infer Common } ? Omit<Common, "ref"> : unknown);

declare module "react" {
  namespace JSX {
    type PalimpsestTags = { [Name in Tag]: Props<IntrinsicElements, HTMLElementTagNameMap[Name]> };
    interface IntrinsicElements extends PalimpsestTags {}
  }
}
`;

/** `paths` are the site's files, in dist/. */
export function packTarball(paths: string[], version: string, destination: string): void {
  rmSync(PACKAGE, { recursive: true, force: true });
  for (const path of paths.filter((path) => /^embed\/(?!playground\.js|offline\.js|.*\/palimpsest-playground)/.test(path))) {
    cpSync(join("dist", path), join(PACKAGE, path.slice("embed/".length)));
  }
  const hash = readdirSync(PACKAGE).find((name) => /^[\da-f]{12}$/.test(name)) ?? "";
  const manifest = {
    name: "palimpsest-memory",
    version,
    description: "A memory engine for LLM agents, and widgets that explain it",
    license: "MIT OR Apache-2.0",
    type: "module",
    engines: { node: ">=20.19" },
    // Optional, so that a machine which cannot build it still gets everything but `path`. Version 13 needs Node 22.
    optionalDependencies: { "better-sqlite3": "^12.4.1" },
    customElements: "custom-elements.json",
    exports: { ...writeEntries(PACKAGE, hash), "./schemas/*": "./v1/schemas/*", "./custom-elements.json": "./custom-elements.json", "./package.json": "./package.json" },
  };
  writeFileSync(join(PACKAGE, "package.json"), JSON.stringify(manifest, null, 2));
  writeFileSync(join(PACKAGE, "README.md"), README);
  writeFileSync(join(PACKAGE, "widgets.d.ts"), TYPES);
  // Through a shell, since on Windows npm is a batch file.
  execSync("npm pack --loglevel=error", { cwd: PACKAGE, env: { ...process.env, npm_config_pack_destination: resolve(destination) } });
}
