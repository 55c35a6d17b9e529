import { pathToFileURL } from "node:url";
import type * as Api from "../../js/memory.ts";

let instances = 0;

/** The built API for Node. A new instance each time, as in a program that has just started. */
export async function loadApi(): Promise<typeof Api> {
  const api = (await import(`${pathToFileURL("dist/embed/memory-node.js").href}?${String(instances++)}`)) as typeof Api;
  // Compiling the wasm is no part of any measurement.
  await (await api.Memory.open()).close();
  return api;
}
