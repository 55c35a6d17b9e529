// Fetches what the tuned note-taker is made of, and makes it.

import { CATALOGUE, siteCopy } from "./catalogue.ts";
import { report, reportProgress } from "./status.ts";
import { Fault } from "./types.ts";
import * as weights from "./weights.ts";

export async function makeNoteTaker(signal: AbortSignal): Promise<Blob> {
  // The small things first, so that a failure among them wastes little.
  const { ADAPTER, merge } = await import("./merging.ts").catch((error: unknown) => Promise.reject(Fault.of("download", error)));
  const adapter = await weights.download([ADAPTER], reportProgress, signal, (blob) => Promise.resolve(blob));
  const base = (await weights.kept(siteCopy("135m"))) ?? (await weights.download([siteCopy("135m"), CATALOGUE["135m"].hub], reportProgress, signal));
  const onProgress = (done: number, total: number): void => {
    report({ phase: "merging", percentMerged: Math.floor((100 * done) / total) });
  };
  return merge(base, adapter, onProgress, signal).catch((error: unknown) => Promise.reject(Fault.of("merge", error)));
}
