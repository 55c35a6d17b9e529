// The one embedding model of a page. Nothing is loaded until `load` is called.

import { Turns } from "../../../js/turns.ts";
import { siteAddress } from "../loader/site.ts";
import { absolute } from "./assets.ts";
import { HUB, ownCopy } from "./catalogue.ts";
import type { Reply, Request } from "./embedder-worker.ts";
import { IDLE, report, reportProgress, status, watchers, type Watcher } from "./status.ts";
import { Fault } from "./types.ts";
import * as weights from "./weights.ts";

const NAME = "all-MiniLM-L6-v2";
/** The site's own copy, whose address also names it in the cache, and then the publisher's. */
const FILES = ["model.safetensors", "vocab.txt"].map((file) => ({
  own: ownCopy(`${NAME}/${file}`),
  hub: `${HUB}/sentence-transformers/${NAME}/resolve/main/${file}`,
}));

const turns = new Turns();
let loaded = new AbortController();
let ask: ((request: Request) => Promise<Reply>) | undefined;

export function watch(watcher: Watcher): void {
  watchers.add(watcher);
  watcher(status);
  void listKept();
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher);
}

/** Failures are reported, not thrown. */
export async function load(): Promise<void> {
  unload();
  const { signal } = loaded;
  report({ phase: "starting" });
  try {
    // The worker comes first, so that a page that forbids it downloads nothing.
    const send = await startWorker(signal);
    const [blobs, unkept]: [Blob[], [string, Blob][]] = [[], []];
    for (const { own, hub } of FILES) {
      const kept = await weights.kept(own);
      const blob = kept ?? (await weights.download([own, hub], blobs.length ? () => undefined : reportProgress, signal, notAPage));
      signal.throwIfAborted();
      report({ phase: "starting" });
      blobs.push(blob);
      if (!kept) unkept.push([own, blob]);
    }
    await send(blobs).catch(async (error: unknown) => {
      if (!signal.aborted) await forgetFiles();
      throw error;
    });
    const notices = await Promise.all(unkept.map((file) => weights.keep(...file))).then(
      () => [],
      (error: unknown) => [Fault.of("not-kept", error).code],
    );
    await listKept();
    signal.throwIfAborted();
    ask = send;
    report({ phase: "ready", notices });
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

/** Also cancels a load. */
export function unload(): void {
  loaded.abort();
  [ask, loaded] = [undefined, new AbortController()];
  report(IDLE);
}

export function forget(): Promise<void> {
  unload();
  return forgetFiles();
}

/** Gives nothing if the model is not loaded, or has stopped meanwhile. */
export async function embed(text: string): Promise<Float32Array | undefined> {
  const [used, { signal }] = [ask, loaded];
  try {
    return (await turns.take("", async () => used?.(text)))?.vector;
  } catch (error) {
    if (!signal.aborted) fail(error);
    return undefined;
  }
}

/** For a page on which no model can run. */
export function playground(): string {
  return `${siteAddress() ?? ""}#/recall`;
}

/** A worker must be of the page's origin, which a `blob:` is wherever the site may be. */
async function startWorker(signal: AbortSignal): Promise<(request: Request) => Promise<Reply>> {
  const script = JSON.stringify(absolute(new URL("./embedder-worker.js", import.meta.url)));
  const wasm = JSON.stringify(absolute(new URL("./palimpsest-embedder_bg.wasm", import.meta.url)));
  const url = URL.createObjectURL(new Blob([`import(${script}).then((worker) => worker.start(${wasm})).catch((error) => postMessage({ fault: "load", detail: error.message }))`], { type: "text/javascript" }));
  let worker: Worker;
  let settle: (reply: Reply) => void = () => undefined;
  const nextReply = async (): Promise<Reply> => {
    signal.throwIfAborted();
    const reply = await new Promise<Reply>((resolve) => (settle = resolve));
    if (reply.fault) throw new Fault(reply.fault, reply.detail);
    return reply;
  };
  try {
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      settle(data);
    };
    worker.onerror = () => {
      settle({ fault: "worker" });
    };
    signal.addEventListener("abort", () => {
      worker.terminate();
      settle({ fault: "stopped" });
    });
    await nextReply();
  } catch (error) {
    throw Fault.of("worker", error);
  } finally {
    URL.revokeObjectURL(url);
  }
  return (request) => {
    worker.postMessage(request);
    return nextReply();
  };
}

/** Some hosts answer any address with their home page. */
async function notAPage(blob: Blob): Promise<Blob> {
  if ((await blob.slice(0, 64).text()).trimStart().startsWith("<")) throw new Fault("download");
  return blob;
}

function fail(error: unknown): void {
  const { code, message } = Fault.of("load", error);
  unload();
  report({ fault: code, faultDetail: message });
}

async function forgetFiles(): Promise<void> {
  for (const { own } of FILES) await weights.forget(own);
  await listKept();
}

async function listKept(): Promise<void> {
  report({ kept: (await weights.keptAddresses()).filter((url) => url === FILES[0]?.own) });
}
