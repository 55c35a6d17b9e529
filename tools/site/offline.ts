// Builds the service worker, with the list of what it caches.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { filesIn, hashOf } from "./files.ts";

/** Models and their runtimes wait until a reader asks for one, and no page needs the entry for Node. */
const NOT_CACHED = /^(embed\/models|embed\/v1\/schemas|downloads|examples)\/|^service-worker\.js$|\/(memory-node|wllama|runtime\.js|embedder-worker|palimpsest-embedder|palimpsest-merger|merging\.js|notes\.safetensors)|\.(d\.ts|txt)$|^embed\/[^/]+\.json$/;

export function writeServiceWorker(site: string): void {
  const paths = filesIn(site).filter((path) => !NOT_CACHED.test(path));
  // Some hosts add to a page as they serve it.
  const integrity = (path: string): string => (path.endsWith(".html") ? "" : `sha256-${createHash("sha256").update(readFileSync(join(site, path))).digest("base64")}`);
  const files = Object.fromEntries(paths.map((path) => [path === "index.html" ? "" : path, integrity(path)]));
  buildSync({
    entryPoints: ["web/runtime/offline/service-worker.ts"],
    outdir: site,
    bundle: true,
    minify: true,
    target: "es2022",
    define: { FILES: JSON.stringify(files), RELEASE: JSON.stringify(hashOf(paths.map((path) => join(site, path)))) },
  });
}
