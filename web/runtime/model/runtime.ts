// llama.cpp in a worker, through wllama. This is a chunk of its own, loaded only on request.

import { LogLevel, Wllama, type CacheManager } from "@wllama/wllama";
import { failure } from "./server.ts";
import { Fault, type Backend } from "./types.ts";

const MOST_CONTEXT = 4096;
// Written out, so that a host's bundler can follow them.
const WASM = new URL("./wllama.wasm", import.meta.url).href;
const COMPAT = { wasm: new URL("./wllama-compat.wasm", import.meta.url).href, worker: new URL("./wllama-compat.js", import.meta.url).href };

/** `onGpu` is a wish. What comes back says where the layers really are. */
export async function start(weights: Blob, onGpu: boolean, signal: AbortSignal): Promise<Backend & { canCount(): Promise<boolean> }> {
  await checkWorkers();
  let layers = "";
  let die: (fault: Fault) => void = () => undefined;
  // wllama waits for ever on a worker that has died, so every call races this.
  const death = new Promise<never>((_, reject) => (die = reject));
  death.catch(() => undefined);
  const read = (...parts: unknown[]): void => {
    const line = parts.filter((part) => typeof part === "string").join(" ");
    layers = /offloaded ([1-9]\d*\/\d+) layers/.exec(line)?.[1] ?? layers;
    if (/device lost/i.test(line)) die(new Fault("device-lost", line));
    for (const part of parts) if (part instanceof Event) die(new Fault("crashed", part instanceof ErrorEvent ? part.message : ""));
  };
  // The weights come from our own cache. Left to itself, wllama would insist on OPFS.
  const wllama = new Wllama({ default: WASM }, { cacheManager: Object.create(null) as CacheManager, logger: { debug: read, log: read, warn: read, error: read } });
  wllama.setCompat(COMPAT, onGpu ? "firefox_safari" : "safari");
  const close = async (): Promise<void> => {
    die(new Fault("stopped"));
    await wllama.exit().catch(() => undefined);
  };
  const cancel = (): void => void close();
  try {
    signal.throwIfAborted();
    signal.addEventListener("abort", cancel);
    const options = { n_ctx: MOST_CONTEXT, n_gpu_layers: onGpu ? 999 : 0, n_parallel: 1, n_batch: 128, warmup: false, log_level: LogLevel.DEBUG };
    await Promise.race([wllama.loadModel([weights], options), death]);
    if (!(wllama.getModelMetadata().hparams.nVocab > 0)) throw new Fault("load");
  } catch (error) {
    await close();
    throw Fault.of("load", error);
  } finally {
    signal.removeEventListener("abort", cancel);
  }
  const isOnGpu = onGpu && layers !== "";
  return {
    kind: isOnGpu ? "webgpu" : "cpu",
    detail: isOnGpu ? layers : String(wllama.getNumThreads()),
    context: Math.min(MOST_CONTEXT, wllama.getModelMetadata().hparams.nCtxTrain),
    async stream(body, onChunk, abortSignal) {
      const onData = onChunk as (chunk: unknown) => void;
      await Promise.race([wllama.createChatCompletion({ ...body, stream: true, cache_prompt: true, timings_per_token: true, onData, abortSignal }), death]).catch(
        (error: unknown) => {
          const message = error instanceof Error ? error.message : String(error);
          // The output's cap fell inside a character. What came before it is whole.
          if (!message.includes("Invalid typed array length")) throw error instanceof Fault || abortSignal.aborted ? error : failure(message, "crashed");
        },
      );
    },
    /** Any working model goes on with 5. One that a faulty driver has garbled does not. */
    canCount: () =>
      Promise.race([wllama.createCompletion({ prompt: "1 2 3 4", max_tokens: 2, temperature: 0, abortSignal: signal }), death]).then(
        ({ choices }) => choices[0]?.text.includes("5") ?? false,
        () => false,
      ),
    close,
  };
}

/** A policy that forbids `blob:` workers makes them fail without a word. */
function checkWorkers(): Promise<void> {
  const url = URL.createObjectURL(new Blob(["postMessage(0); close()"], { type: "text/javascript" }));
  return new Promise<unknown>((resolve, reject) => Object.assign(new Worker(url), { onmessage: resolve, onerror: reject }))
    .then(
      () => undefined,
      () => Promise.reject(new Fault("worker")),
    )
    .finally(() => {
      URL.revokeObjectURL(url);
    });
}
