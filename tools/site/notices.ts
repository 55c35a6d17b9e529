// The licences of other people's code in the site, which ask to be passed on with it.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const NPM_PACKAGES = ["@wllama/wllama", "@wllama/wllama-compat", "fflate", "idb"];
const NOT_IN_THE_SITE = ["palimpsest-cli", "palimpsest-gguf", "palimpsest-parser-checks", "palimpsest-words", "xtask"];

interface Package {
  name: string;
  version: string;
  license: string | null;
}

const cargo = (...args: string[]): string => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 27 });

function crates(): [Package, folder: string][] {
  const target = "wasm32-unknown-unknown";
  const tree = cargo("tree", "--workspace", ...NOT_IN_THE_SITE.flatMap((name) => ["--exclude", name]), "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target)) as { packages: (Package & { source: unknown; manifest_path: string })[] };
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`)).map((found) => [found, dirname(found.manifest_path)]);
}

export function notices(): string {
  const scripts = NPM_PACKAGES.map((name) => join("node_modules", name)).map((folder): [Package, string] => [JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Package, folder]);
  const usersByText = new Map<string, string[]>();
  for (const [{ name, version, license }, folder] of [...crates(), ...scripts]) {
    const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile() && /^(LICEN[CS]E|COPYING|NOTICE)/i.test(file.name));
    const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : [`Licence: ${license ?? "see its source"}`]) usersByText.set(text, [...(usersByText.get(text) ?? []), `${name} ${version}`]);
  }
  const sections = [...usersByText].map(([text, users]) => `${users.join(", ")}\n\n${text}\n`);
  return ["Palimpsest contains the code below. wllama in turn contains llama.cpp, under the MIT licence, by the ggml authors.\n", ...sections].join(`\n${"=".repeat(80)}\n`);
}
