// The one model of a page. Every bundle imports this module, so they share it and queue for it.
// Nothing is loaded until `load` is called, and nothing remembers that it was.

import { Turns } from "../../../js/turns.ts";
import { siteAddress } from "../loader/site.ts";
import { CATALOGUE, siteCopy } from "./catalogue.ts";
import { place, type Device } from "./placement.ts";
import { connect } from "./server.ts";
import { IDLE, report, reportProgress, status, watchers, type Watcher } from "./status.ts";
import { Fault, type Backend, type Chunk, type Reply, type Request, type Source } from "./types.ts";
import * as weights from "./weights.ts";

const turns = new Turns();
let backend: Backend | undefined;
let loading = new AbortController();
let unkept: [url: string, blob: Blob] | undefined;

export function watch(watcher: Watcher): void {
  watchers.add(watcher);
  watcher(status);
  void listKept();
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher);
}

/** Failures are reported, not thrown. */
export async function load(source: Source, device: Device): Promise<void> {
  unload();
  const { signal } = loading;
  report({ phase: "starting" });
  try {
    const loaded = await open(source, device, signal);
    if (signal.aborted) await loaded.close();
    signal.throwIfAborted();
    backend = loaded;
    report({ phase: "ready", backend: loaded.kind, detail: loaded.detail, context: loaded.context });
  } catch (error) {
    if (!signal.aborted) fail(Fault.of(source.kind === "server" ? "server" : "load", error));
  }
}

/** Also cancels a load. */
export function unload(): void {
  loading.abort();
  void backend?.close();
  [backend, unkept, loading] = [undefined, undefined, new AbortController()];
  report(IDLE);
}

export async function keep(): Promise<void> {
  if (!unkept) return;
  const others = status.notices.filter((notice) => notice !== "quota" && notice !== "not-kept");
  const failed = await weights.keep(...unkept).catch((error: unknown) => Fault.of("not-kept", error).code);
  if (!failed) unkept = undefined;
  report({ notices: failed ? [...others, failed] : others });
  await listKept();
}

export async function forget(): Promise<void> {
  if (backend?.kind !== "server") unload();
  await weights.forget();
  await listKept();
}

/** Rejects with a `Fault`. */
export async function complete(request: Request, onText: (text: string) => void, signal: AbortSignal): Promise<Reply> {
  const reply: Reply = { text: "", prompt_tokens: 0, generated_tokens: 0 };
  await call(request, signal, ({ choices, usage, timings }) => {
    reply.text += choices?.[0]?.delta?.content ?? "";
    reply.prompt_tokens = usage?.prompt_tokens ?? (timings ? (timings.cache_n ?? 0) + (timings.prompt_n ?? 0) : reply.prompt_tokens);
    reply.generated_tokens = usage?.completion_tokens ?? timings?.predicted_n ?? reply.generated_tokens;
    if (!signal.aborted) onText(reply.text);
  });
  return reply;
}

/** The chance that the next token is A, given that it is A or B. */
export async function chanceOfA(request: Request, signal: AbortSignal): Promise<number> {
  const chances: Record<string, number> = {};
  await call({ ...request, logprobs: true, top_logprobs: 10 }, signal, ({ choices }) => {
    const { content } = (choices?.[0]?.logprobs ?? {}) as { content?: { top_logprobs?: { token: string; logprob: number }[] }[] };
    for (const { token, logprob } of content?.[0]?.top_logprobs ?? []) chances[token.trim()] = (chances[token.trim()] ?? 0) + Math.exp(logprob);
  });
  const { A = 0, B = 0 } = chances;
  if (A + B === 0) throw new Fault("no-probabilities");
  return A / (A + B);
}

function call(body: Request, stop: AbortSignal, onChunk: (chunk: Chunk) => void): Promise<void> {
  const [used, signal] = [backend, AbortSignal.any([stop, loading.signal])];
  return turns.take("", async () => {
    if (!used) throw new Fault("not-loaded");
    const seen: { timings?: Chunk["timings"]; firstAt?: number; chunks: number } = { chunks: 0 };
    try {
      signal.throwIfAborted();
      await used.stream({ ...body, temperature: 0 }, (chunk) => {
        Object.assign(seen, { timings: chunk.timings ?? seen.timings, firstAt: seen.firstAt ?? performance.now(), chunks: seen.chunks + 1 });
        onChunk(chunk);
      }, signal);
      signal.throwIfAborted();
    } catch (error) {
      const fault = signal.aborted ? new Fault("stopped") : Fault.of("server", error);
      if (fault.code === "device-lost" || fault.code === "crashed") fail(fault);
      throw fault;
    }
    const seconds = Math.max(1, performance.now() - (seen.firstAt ?? 0)) / 1000;
    reportRates(seen.timings ?? { predicted_n: seen.chunks, predicted_per_second: seen.chunks / seconds });
  });
}

/** A rate over a token or two would be noise. */
function reportRates({ prompt_n = 0, prompt_per_second = 0, predicted_n = 0, predicted_per_second = 0 }: NonNullable<Chunk["timings"]>): void {
  report({ promptRate: prompt_n > 7 ? prompt_per_second : status.promptRate, generateRate: predicted_n > 3 ? predicted_per_second : status.generateRate });
}

async function open(source: Source, device: Device, signal: AbortSignal): Promise<Backend> {
  if (source.kind === "server") {
    const server = await connect(source.url, source.model.trim(), source.key.trim(), signal);
    report({ name: server.model });
    return server;
  }
  const start = async (blob: Blob): Promise<Backend> => {
    signal.throwIfAborted();
    report({ phase: "starting" });
    const onCheck = (): void => {
      report({ phase: "checking" });
    };
    const [started, notice] = await place(blob, device, onCheck, signal);
    report({ notices: notice && !signal.aborted ? [notice] : [] });
    return started;
  };
  if (source.kind === "file") {
    report({ name: source.file.name });
    return start(await weights.checked(source.file));
  }
  const [url, ...mirrors] = source.kind === "url" ? [source.url.trim().replace(/(huggingface\.co\/.*)\/blob\//, "$1/resolve/")] : [siteCopy(source.name), CATALOGUE[source.name].hub];
  report({ name: source.kind === "url" ? url.replace(/[?#].*/, "").replace(/.*\//, "") : CATALOGUE[source.name].name });
  const kept = await weights.kept(url);
  const blob = kept ?? (await weights.download([url, ...mirrors], reportProgress, signal));
  const started = await start(blob).catch(async (error: unknown) => {
    if (error instanceof Fault && error.code === "load") await weights.forget(url).then(listKept);
    throw error;
  });
  unkept = kept || signal.aborted ? undefined : [url, blob];
  await keep();
  return started;
}

function fail({ code, message }: Fault): void {
  unload();
  report({ fault: code, faultDetail: message });
}

async function listKept(): Promise<void> {
  const presets = Object.keys(CATALOGUE) as (keyof typeof CATALOGUE)[];
  report({ kept: (await weights.keptAddresses()).map((url) => presets.find((preset) => siteCopy(preset) === url) ?? "") });
}

/** For a page on which no model can run. */
export function playground(): string {
  return `${siteAddress() ?? ""}#/agent`;
}
