// Sends prompts to an OpenAI-compatible server. The engine words each request, and reads each response.

import { ModelCall, ModelClient } from "palimpsest-js-engine";
import { guarded } from "./engine.ts";
import { failure, ModelError } from "./errors.ts";
import type { ModelOptions } from "./options.ts";
import type { Received } from "./protocol.ts";

/** A longer delay than this would fire at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

export class Model {
  readonly #url: URL;
  readonly #headers: Record<string, string>;
  readonly #client: ModelClient;
  readonly #timeout: number;

  constructor({ url, name = "", key = "" }: ModelOptions, timeout: number) {
    this.#url = new URL(url);
    this.#url.pathname = `${this.#url.pathname.replace(/\/+$/, "")}/chat/completions`;
    this.#headers = { "content-type": "application/json", ...(key.trim() && { authorization: `Bearer ${key.trim()}` }) };
    this.#client = new ModelClient(name, key.trim());
    this.#timeout = timeout;
  }

  /** The timeout covers every try. */
  async complete(prompt: string, stopped: AbortSignal): Promise<string> {
    stopped.throwIfAborted();
    const [call, late] = [guarded(() => new ModelCall(prompt)), new AbortController()];
    const tooLate = (): void => {
      late.abort(new ModelError("timeout", `the model gave no answer within ${String(this.#timeout)} ms`));
    };
    const stop = (): void => {
      late.abort(stopped.reason);
    };
    const timer = setTimeout(tooLate, Math.min(this.#timeout, LONGEST_DELAY));
    stopped.addEventListener("abort", stop);
    try {
      return await this.#exchange(call, late.signal, Date.now() + this.#timeout);
    } finally {
      clearTimeout(timer);
      stopped.removeEventListener("abort", stop);
      call.free();
    }
  }

  /** Only once every call has been stopped. */
  free(): void {
    this.#client.free();
  }

  async #exchange(call: ModelCall, signal: AbortSignal, deadline: number): Promise<string> {
    for (;;) {
      signal.throwIfAborted();
      const received = await this.#post(call.request(this.#client), signal);
      signal.throwIfAborted();
      const step = guarded(() => call.take(this.#client, received, Date.now()));
      if ("reply" in step) return step.reply;
      if ("fault" in step) throw failure("model", step.fault);
      const { wait, fault } = step.again;
      if (fault !== null && Date.now() + wait >= deadline) throw failure("model", fault);
      await pause(wait, signal);
    }
  }

  async #post(body: string, signal: AbortSignal): Promise<Received> {
    let response: Response | undefined;
    try {
      // A redirect would send the user's words to an address that nobody chose.
      response = await fetch(this.#url, { method: "POST", headers: this.#headers, body, signal, redirect: "manual" });
      return { response: { status: response.status, retryAfter: response.headers.get("retry-after"), body: await response.text() } };
    } catch (error) {
      const code = (error as { cause?: { code?: unknown } } | undefined)?.cause?.code;
      const detail = typeof code === "string" ? code : "";
      return response ? { brokeOff: detail } : { unreachable: detail };
    }
  }
}

/** Ends early if the signal aborts. */
function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal.addEventListener("abort", end);
  });
}
