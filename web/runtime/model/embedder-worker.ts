// Runs web/lazy/embedder off the page's thread. It says when it has started, then answers each request in turn.

import init, { Embedder } from "palimpsest-embedder";
import type { Code } from "./types.ts";

/** First the weights and the vocabulary, then texts. */
export type Request = Blob[] | string;
export interface Reply {
  vector?: Float32Array;
  fault?: Code;
  detail?: string;
}

let embedder: Embedder | undefined;

async function answer(request: Request): Promise<Reply> {
  try {
    if (typeof request === "string") return { vector: embedder?.embed(request) };
    embedder = new Embedder(...(await Promise.all(request.map(async (file) => new Uint8Array(await file.arrayBuffer())))));
    return {};
  } catch (error) {
    return { fault: "load", detail: error instanceof Error ? error.message : "" };
  }
}

/** The page says where the wasm is, since a host's bundler moves this file without reading it. */
export async function start(wasm: string): Promise<void> {
  await init({ module_or_path: wasm });
  onmessage = ({ data }: MessageEvent<Request>) => void answer(data).then(postMessage);
  postMessage({});
}
