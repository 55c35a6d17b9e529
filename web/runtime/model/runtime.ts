// llama.cpp in a worker, through wllama. This is a chunk of its own, loaded only on request.

import { LogLevel, Wllama, WllamaError, type CacheManager } from "@wllama/wllama";
import { absolute } from "./assets.ts";
import { Fault, type Backend, type Request } from "./types.ts";

const MOST_CONTEXT = 4096;
/** Half of what is reported are real cores, as a rule, but a small machine needs both of its two. Only an isolated page gets any. */
const THREADS = Math.min(navigator.hardwareConcurrency, Math.max(2, Math.floor(navigator.hardwareConcurrency / 2)));
// Written out, so that a host's bundler can follow them.
const WASM = absolute(new URL("./wllama.wasm", import.meta.url));
const COMPAT = { wasm: absolute(new URL("./wllama-compat.wasm", import.meta.url)), worker: absolute(new URL("./wllama-compat.txt", import.meta.url)) };

/** `onGpu` is a wish. What comes back says where the layers really are. */
export async function start(weights: Blob, onGpu: boolean, signal: AbortSignal): Promise<Backend & { canCount(): Promise<boolean> }> {
  await checkWorkers();
  let [layers, lastError] = ["", ""];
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
  const readError = (...parts: unknown[]): void => {
    // What llama.cpp said is followed by wllama's own trace.
    if (typeof parts[0] === "string" && !parts[0].startsWith("Stack trace")) lastError = parts[0];
    read(...parts);
  };
  // The weights come from our own cache. Left to itself, wllama would insist on OPFS.
  const wllama = new Wllama({ default: WASM }, { cacheManager: Object.create(null) as CacheManager, logger: { debug: read, log: read, warn: read, error: readError } });
  wllama.setCompat(COMPAT, onGpu ? "firefox_safari" : "safari");
  const close = async (): Promise<void> => {
    die(new Fault("stopped"));
    await wllama.exit().catch(() => undefined);
  };
  const cancel = (): void => void close();
  try {
    signal.throwIfAborted();
    signal.addEventListener("abort", cancel);
    const options = { n_ctx: MOST_CONTEXT, n_threads: THREADS, n_gpu_layers: onGpu ? 999 : 0, n_parallel: 1, n_batch: 128, warmup: false, log_level: LogLevel.DEBUG };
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
    async post(body, sink, abortSignal) {
      const onData = (chunk: unknown): void => void sink.push(`data: ${JSON.stringify(chunk)}\n`);
      const request = { ...(JSON.parse(body) as Pick<Request, "messages">), stream: true, cache_prompt: true, timings_per_token: true, onData, abortSignal } as const;
      lastError = "";
      sink.begin(200, "");
      try {
        await Promise.race([wllama.createChatCompletion(request), death]);
        sink.push("data: [DONE]\n");
      } catch (error) {
        onData(asChunk(error, lastError));
      }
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

/** What llama-server would have sent for an error that the model survives. Any other is thrown on. */
function asChunk(error: unknown, logged: string): object {
  if (error instanceof WllamaError && error.type === "inference_error") return { error: { code: 400, message: error.message } };
  // wllama takes an exception's null for a result, and trips over it. Only the log has the cause.
  if (!/invalid (typed )?array length/i.test(String(error))) throw error;
  const isCutInsideCharacter = /(incomplete|invalid) UTF-8/i.test(logged);
  return isCutInsideCharacter ? { choices: [{ delta: {}, finish_reason: "length" }] } : { error: { code: 400, message: logged } };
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
