// Fetching and keeping a model's file. Only one that has loaded is ever kept.

import { Fault } from "./types.ts";

const CACHE = "palimpsest-models";
/** wllama's limit for one file. */
const MOST_BYTES = 2 ** 31;
const POLL_MS = 2000;

export type Progress = (done: number, total: number, host: string) => void;

/** Tries each address in turn, until one has a model. Progress of -1 means that the site is still making it. */
export async function download(urls: string[], onProgress: Progress, signal: AbortSignal, check = checked): Promise<Blob> {
  let fault = new Fault("download");
  for (const url of urls) {
    try {
      return await check(await fetchWhole(url, onProgress, signal));
    } catch (error) {
      fault = Fault.of("download", error);
      if (fault.code !== "download" && fault.code !== "not-gguf") break;
    }
  }
  throw fault;
}

async function fetchWhole(url: string, onProgress: Progress, signal: AbortSignal): Promise<Blob> {
  const { host } = new URL(url);
  const get = (): Promise<Response> => fetch(url, { signal, cache: "no-store", referrerPolicy: "no-referrer" });
  let response = await get();
  while (response.status === 202) {
    onProgress(-1, 0, host);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    response = await get();
  }
  if (!response.ok || !response.body) throw new Fault("download", `${host}: HTTP ${String(response.status)}`);
  const total = Number(response.headers.get("content-length"));
  if (total > MOST_BYTES) {
    await response.body.cancel();
    throw new Fault("too-large");
  }
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onProgress((done += chunk.length), total, host);
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob().catch((error: unknown) => {
    throw signal.aborted ? new Fault("stopped") : Fault.of("cut-short", error);
  });
  if (blob.size < total) throw new Fault("cut-short");
  return blob;
}

export async function checked(blob: Blob): Promise<Blob> {
  if (blob.size > MOST_BYTES) throw new Fault("too-large");
  if ((await blob.slice(0, 4).text()) !== "GGUF") throw new Fault("not-gguf");
  return blob;
}

/** Looking creates nothing, so a page that never asks for a model has its storage left alone. */
async function existingCache(): Promise<Cache | undefined> {
  try {
    return (await caches.has(CACHE)) ? await caches.open(CACHE) : undefined;
  } catch {
    return undefined;
  }
}

export async function keptAddresses(): Promise<string[]> {
  return (await (await existingCache())?.keys())?.map(({ url }) => url) ?? [];
}

export async function kept(url: string): Promise<Blob | undefined> {
  return (await (await existingCache())?.match(url))?.blob().catch(() => undefined);
}

export async function keep(url: string, blob: Blob): Promise<void> {
  try {
    await (await caches.open(CACHE)).put(url, new Response(blob));
  } catch (error) {
    throw new Fault(error instanceof Error && error.name === "QuotaExceededError" ? "quota" : "not-kept");
  }
}

export async function forget(url?: string): Promise<void> {
  const cache = await existingCache();
  if (cache) await (url === undefined ? caches.delete(CACHE) : cache.delete(url));
}

/** Forgets the files whose addresses begin alike, but for this one. */
export async function forgetOthers(url: string, start: string): Promise<void> {
  for (const other of await keptAddresses()) if (other !== url && other.startsWith(start)) await forget(other);
}
