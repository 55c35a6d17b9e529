// Runs web/embedder off the page's thread. It says when it has started, then answers each request in turn.

import type { Code } from "./types.ts";

/** First the weights and the vocabulary, then texts. */
export type Request = Blob[] | string;
export interface Reply {
  vector?: Float32Array;
  fault?: Code;
  detail?: string;
}

interface Bundle {
  default(): Promise<unknown>;
  Embedder: new (...files: Uint8Array[]) => { embed(text: string): Float32Array };
}

let embedder: InstanceType<Bundle["Embedder"]> | undefined;
const bundle = (await import(new URL("palimpsest-embedder.js", import.meta.url).href)) as Bundle;
await bundle.default();

async function answer(request: Request): Promise<Reply> {
  try {
    if (typeof request === "string") return { vector: embedder?.embed(request) };
    embedder = new bundle.Embedder(...(await Promise.all(request.map(async (file) => new Uint8Array(await file.arrayBuffer())))));
    return {};
  } catch (error) {
    return { fault: "load", detail: error instanceof Error ? error.message : "" };
  }
}

onmessage = ({ data }: MessageEvent<Request>) => void answer(data).then(postMessage);
postMessage({});
