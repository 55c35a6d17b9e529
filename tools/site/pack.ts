// Packs the built site into dist/downloads: a zip for self-hosting, and an npm tarball of embed/.

import { execSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { filesIn } from "./files.ts";
import { notices } from "./notices.ts";

const DOWNLOADS = "dist/downloads";
const PACKAGE = "target/package";
const LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"];
const NOTICES = "THIRD-PARTY.txt";

const README = `# palimpsest-memory

A memory engine for LLM agents, in WebAssembly, and fifteen widgets that show how such a memory goes wrong.

\`\`\`js
import { Memory } from "palimpsest-memory"; // the engine: for a page, a worker or Node
import "palimpsest-memory/widgets"; // defines <palimpsest-grid> and the other elements
\`\`\`

The manual is in the \`docs\` folder of the source. The only weights included are the note-taker's 8 MB adapter.
`;

function packTarball(paths: string[], version: string): void {
  rmSync(PACKAGE, { recursive: true, force: true });
  for (const path of paths.filter((path) => /^embed\/(?!playground\.js|offline\.js|.*\/palimpsest-playground)/.test(path))) {
    cpSync(join("dist", path), join(PACKAGE, path.slice("embed/".length)));
  }
  const manifest = {
    name: "palimpsest-memory",
    version,
    description: "A memory engine for LLM agents, and widgets that explain it",
    license: "MIT OR Apache-2.0",
    type: "module",
    engines: { node: ">=20.19" },
    customElements: "custom-elements.json",
    exports: {
      ".": { types: "./memory.d.ts", default: "./memory.js" },
      "./widgets": { types: "./palimpsest.d.ts", default: "./palimpsest.js" },
      "./custom-elements.json": "./custom-elements.json",
      "./package.json": "./package.json",
    },
  };
  writeFileSync(join(PACKAGE, "package.json"), JSON.stringify(manifest, null, 2));
  writeFileSync(join(PACKAGE, "README.md"), README);
  // Through a shell, since on Windows npm is a batch file.
  execSync("npm pack --loglevel=error", { cwd: PACKAGE, env: { ...process.env, npm_config_pack_destination: resolve(DOWNLOADS) } });
}

const version = /^version = "(.+)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1] ?? "";
rmSync(DOWNLOADS, { recursive: true, force: true });
mkdirSync(DOWNLOADS);
for (const name of LICENCES) copyFileSync(name, join("dist/embed", name));
writeFileSync(join("dist/embed", NOTICES), notices());
const paths = filesIn("dist").filter((path) => !path.startsWith("embed/models/"));
writeFileSync(join(DOWNLOADS, `palimpsest-${version}.zip`), zipSync(Object.fromEntries(paths.map((path) => [`palimpsest/${path}`, readFileSync(join("dist", path))]))));
packTarball(paths, version);
for (const name of filesIn(DOWNLOADS)) console.log(join(DOWNLOADS, name));
