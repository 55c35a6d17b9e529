// Makes the tuned note-taker from the base model. This is a chunk of its own, loaded only for that.

import init, { Merger } from "./palimpsest-merger.js";
import { absolute } from "./assets.ts";
import { Fault } from "./types.ts";

// Written out, so that a host's bundler can follow it.
export const ADAPTER = absolute(new URL("./notes.safetensors", import.meta.url));
/** Several times what a header takes, most of which is the vocabulary. */
const HEADER_BYTES = 8_000_000;

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** Reading each matrix lets the page draw. `onProgress` is told how many are done, and of how many. */
export async function merge(base: Blob, adapter: Blob, onProgress: (done: number, total: number) => void, signal: AbortSignal): Promise<Blob> {
  await init().catch((error: unknown) => Promise.reject(Fault.of("download", error)));
  const merger = new Merger(await bytesOf(base.slice(0, HEADER_BYTES)), base.size, await bytesOf(adapter));
  try {
    const [starts, ends] = [merger.starts(), merger.ends()];
    const parts: Blob[] = [];
    for (const [at, start] of starts.entries()) {
      const bytes = await bytesOf(base.slice(start, ends[at]));
      signal.throwIfAborted();
      onProgress(at, starts.length);
      parts.push(base.slice(ends[at - 1] ?? 0, start), new Blob([merger.merged(at, bytes)]));
    }
    return new Blob([...parts, base.slice(ends.at(-1))]);
  } finally {
    merger.free();
  }
}
