// The one model of a page. Every bundle imports this module, so they share it and queue for it.
// Nothing is loaded until `load` is called, and nothing remembers that it was.

import { Turns } from "../../../js/turns.ts";
import { siteAddress } from "../loader/site.ts";
import { CATALOGUE, NOTE_TAKER, NOTE_TAKERS, siteCopy } from "./catalogue.ts";
import { makeNoteTaker } from "./note-taker.ts";
import { place, type Device } from "./placement.ts";
import type { Model } from "./session.ts";
import { IDLE, report, reportProgress, status, watchers, type Status, type Watcher } from "./status.ts";
import { Fault, type Backend, type Completion, type Reply, type Request, type Source } from "./types.ts";
import * as weights from "./weights.ts";

const turns = new Turns();
let model: Model | undefined;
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
    const { backend } = loaded;
    if (signal.aborted) await backend.close();
    signal.throwIfAborted();
    model = loaded;
    report({ phase: "ready", name: loaded.name || status.name, backend: backend.kind, detail: backend.detail, context: backend.context });
  } catch (error) {
    if (!signal.aborted) fail(Fault.of("load", error));
  }
}

/** Also cancels a load. */
export function unload(): void {
  loading.abort();
  void model?.backend.close();
  [model, unkept, loading] = [undefined, undefined, new AbortController()];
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
  if (model?.backend.kind !== "server") unload();
  await weights.forget();
  await listKept();
}

/** Rejects with a `Fault`. */
export async function complete(request: Request, onText: (text: string) => void, signal: AbortSignal): Promise<Reply> {
  return (await call(request, onText, signal)).reply;
}

/** The chance that the next token is A, given that it is A or B. */
export async function chanceOfA(request: Request, signal: AbortSignal): Promise<number> {
  const { chances } = (await call({ ...request, wants_chances: true }, () => undefined, signal)).measures;
  const chanceOf = (letter: string): number => chances.reduce((sum, [token, logarithm]) => sum + (token.trim() === letter ? Math.exp(logarithm) : 0), 0);
  const [a, b] = [chanceOf("A"), chanceOf("B")];
  if (a + b === 0) throw new Fault("no-probabilities");
  return a / (a + b);
}

function call(request: Request, onText: (text: string) => void, stop: AbortSignal): Promise<Completion> {
  const [used, signal] = [model, AbortSignal.any([stop, loading.signal])];
  const onWait = (silence: number, pause: number): void => {
    report({ silence, pause });
  };
  return turns.take("", async () => {
    if (!used) throw new Fault("not-loaded");
    try {
      const completion = await used.complete(request, { onText, onWait }, signal);
      const { promptRate = status.promptRate, generateRate = status.generateRate } = completion.measures;
      report({ promptRate, generateRate });
      return completion;
    } catch (error) {
      const fault = signal.aborted ? new Fault("stopped") : Fault.of("crashed", error);
      if (fault.code === "device-lost" || fault.code === "crashed") fail(fault);
      throw fault;
    }
  });
}

async function open(source: Source, device: Device, signal: AbortSignal): Promise<Model> {
  const session = await import("./session.ts")
    .then(async (module) => module.start().then(() => module))
    .catch((error: unknown) => Promise.reject(Fault.of("download", error)));
  if (source.kind === "server") return session.onServer(source.url.trim(), source.model.trim(), source.key.trim(), signal);
  return session.inTab(await openWeights(source, device, signal));
}

async function openWeights(source: Exclude<Source, { kind: "server" }>, device: Device, signal: AbortSignal): Promise<Backend> {
  const start = async (blob: Blob): Promise<Backend> => {
    signal.throwIfAborted();
    report({ phase: "starting" });
    const onCheck = (): void => {
      report({ phase: "checking" });
    };
    const [started, notice] = await place(blob, device, onCheck, signal);
    // Set by web/runtime/offline, on the playground alone.
    const couldUseThreads = started.kind === "cpu" && "isolatedAfterReload" in document.documentElement.dataset;
    if (!signal.aborted) report({ notices: [...(notice ? [notice] : []), ...(couldUseThreads ? (["reload-for-threads"] as const) : [])] });
    return started;
  };
  if (source.kind === "file") {
    report({ name: source.file.name });
    return start(await weights.checked(source.file));
  }
  const { url, fetch, ...about } = origin(source);
  report(about);
  const kept = await weights.kept(url);
  const blob = kept ?? (await fetch(signal));
  const started = await start(blob).catch(async (error: unknown) => {
    if (error instanceof Fault && error.code === "load") await weights.forget(url).then(listKept);
    throw error;
  });
  unkept = kept || signal.aborted ? undefined : [url, blob];
  if (url === NOTE_TAKER.address) await weights.forgetOthers(url, NOTE_TAKERS);
  await keep();
  return started;
}

/** What a model is kept under, and how to get it otherwise. */
interface Supply {
  url: string;
  fetch: (signal: AbortSignal) => Promise<Blob>;
}

function origin(source: Extract<Source, { kind: "preset" | "url" }>): Supply & Pick<Status, "name" | "skill"> {
  const from = (url: string, ...mirrors: string[]): Supply => ({ url, fetch: (signal) => weights.download([url, ...mirrors], reportProgress, signal) });
  if (source.kind === "url") {
    const url = source.url.trim().replace(/(huggingface\.co\/.*)\/blob\//, "$1/resolve/");
    return { ...from(url), name: url.replace(/[?#].*/, "").replace(/.*\//, ""), skill: undefined };
  }
  if (source.name === "notes") return { url: NOTE_TAKER.address, fetch: makeNoteTaker, name: NOTE_TAKER.name, skill: "notes" };
  return { ...from(siteCopy(source.name), CATALOGUE[source.name].hub), name: CATALOGUE[source.name].name, skill: "general" };
}

function fail({ code, message, korean }: Fault): void {
  unload();
  report({ fault: code, faultDetail: message, faultKorean: korean });
}

async function listKept(): Promise<void> {
  const presets = Object.keys(CATALOGUE) as (keyof typeof CATALOGUE)[];
  const nameOf = (url: string): string => (url === NOTE_TAKER.address ? "notes" : (presets.find((preset) => siteCopy(preset) === url) ?? ""));
  report({ kept: (await weights.keptAddresses()).map(nameOf) });
}

/** For a page on which no model can run. */
export function playground(): string {
  return `${siteAddress() ?? ""}#/agent`;
}
