// Files the bundles that xtask has built under a hash of their content.

import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { filesIn, hashOf } from "./files.ts";

/** What else ends up in the bundles' folder, and so in its name. */
const SOURCES = ["js", "tools/site", "web/runtime"];

/** Returns the name of their folder, under `embed`. It also depends on `settings`. */
export function fileBundles(built: string, bundles: string[], embed: string, settings: string): string {
  const names = bundles.flatMap((bundle) => [`${bundle}.js`, `${bundle}_bg.wasm`]);
  const sources = SOURCES.flatMap((folder) => filesIn(folder).map((path) => join(folder, path)));
  const hash = hashOf([...names.map((name) => join(built, name)), ...sources, "package-lock.json"], settings);
  mkdirSync(join(embed, hash), { recursive: true });
  for (const name of names) copyFileSync(join(built, name), join(embed, hash, name));
  return hash;
}
