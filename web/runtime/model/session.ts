// Sends and waits, as web/lazy/model-client directs. This is a chunk of its own, loaded with the first model.

import init, { Session } from "./palimpsest-model-client.js";
import { connect } from "./server.ts";
import { Fault, type Backend, type Completion, type Request } from "./types.ts";

export interface Listener {
  onText(text: string): void;
  /** How many seconds the server has been silent, and how many more its rate limit asks for. */
  onWait(silence: number, pause: number): void;
}

export interface Model {
  backend: Backend;
  /** Empty unless it is a server's. */
  name: string;
  complete(request: Request, listener: Listener, signal: AbortSignal): Promise<Completion>;
}

let started: Promise<unknown> | undefined;

export async function start(): Promise<void> {
  await (started ??= init()).catch((error: unknown) => {
    started = undefined;
    throw error;
  });
}

export const inTab = (backend: Backend): Model => model(backend, Session.inTab());

export const onServer = async (...args: Parameters<typeof connect>): Promise<Model> => model(...(await connect(...args)));

function model(backend: Backend, session: Session): Model {
  return { backend, name: session.model(), complete: (...args) => complete(backend, session, ...args) };
}

async function complete(backend: Backend, session: Session, request: Request, listener: Listener, signal: AbortSignal): Promise<Completion> {
  let [heardAt, firstAt, pausedUntil] = [performance.now(), 0, 0];
  const tell = (): void => {
    const now = performance.now();
    if (backend.kind === "server") listener.onWait(Math.floor((now - heardAt) / 1000), Math.max(0, Math.ceil((pausedUntil - now) / 1000)));
  };
  const begin = (status: number, retryAfter: string): void => {
    session.begin(status, retryAfter, Date.now());
  };
  const push = (piece: string): boolean => {
    if (signal.aborted) return false;
    const [wantsMore, text] = [session.push(piece), session.text()];
    if (text !== undefined) listener.onText(text);
    heardAt = performance.now();
    firstAt ||= heardAt;
    return wantsMore;
  };
  const ticker = setInterval(tell, 1000);
  try {
    session.ask(request);
    for (;;) {
      firstAt = 0;
      signal.throwIfAborted();
      await backend.post(session.request(), { begin, push }, signal);
      signal.throwIfAborted();
      const step = session.end();
      if (step.kind === "done") {
        const { generated_tokens: tokens } = step.reply;
        if (tokens > 3 && heardAt > firstAt) step.measures.generateRate ??= (1000 * tokens) / (heardAt - firstAt);
        return step;
      }
      if (step.kind !== "again") {
        const said = step.kind === "failed" ? step.said : await backend.explain?.(signal);
        throw said ? Fault.said(said) : new Fault("crashed");
      }
      pausedUntil = step.isLimited ? performance.now() + 1000 * step.seconds : 0;
      tell();
      await sleep(step.seconds, signal);
    }
  } finally {
    clearInterval(ticker);
    listener.onWait(0, 0);
  }
}

function sleep(seconds: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, 1000 * seconds);
    signal.addEventListener("abort", resolve, { once: true });
  });
}
