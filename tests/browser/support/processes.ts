// Other Node processes that use the JavaScript API on a test's file.

import { execFile, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { test as base } from "@playwright/test";

const API = pathToFileURL(resolve("dist/embed/memory-node.js")).href;
/** Without the test runner's colours. */
const env = { PATH: process.env.PATH };

export const test = base.extend<{ path: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  path: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "palimpsest-"));
    await use(join(folder, "기억 file.db"));
    rmSync(folder, { recursive: true });
  },
});

const argumentsFor = (path: string, body: string) => ["--input-type=module", "-e", `import { Memory, Recall } from "${API}"; const path = ${JSON.stringify(path)}; ${body}`];

/** `body` has `Memory`, `Recall` and `path`. */
export const start = (path: string, body: string) => spawn(process.execPath, argumentsFor(path, body), { env, stdio: ["ignore", "pipe", "inherit"] });

/** Gives what it prints. With `kilobytes`, its files cannot grow past that, as on a full disk. */
export async function run(path: string, body: string, kilobytes?: number) {
  const limit = `trap '' XFSZ; ulimit -f ${kilobytes}; exec "$0" "$@"`;
  const [program, ...first] = kilobytes ? ["bash", "-c", limit, process.execPath] : [process.execPath];
  return (await promisify(execFile)(program, [...first, ...argumentsFor(path, body)], { env })).stdout.trim();
}

/** The bytes of the file and of its journal. Another process reads them, since closing a handle here would drop SQLite's locks. */
export async function holds(path: string, text: string) {
  const read = `import fs from "node:fs"; const folder = ${JSON.stringify(dirname(path))}; console.log(fs.readdirSync(folder).some((name) => fs.readFileSync(folder + "/" + name).includes(${JSON.stringify(text)})))`;
  return (await run(path, read)) === "true";
}

/** Of a folder in which nothing is open. */
export const contents = (path: string) => Object.fromEntries(readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), "base64")]));
