// Carries a request through its pause for a model. No lock is held meanwhile.

import type { Commit } from "./asking.ts";
import type { PalimpsestError } from "./errors.ts";
import type { Model } from "./model.ts";
import type { Outcome, Request } from "./protocol.ts";

export class Prompter {
  readonly #commit: Commit;
  readonly #model: Model;
  readonly #waiting = new Map<Request, AbortController>();
  #closed: PalimpsestError | undefined;

  constructor(commit: Commit, model: Model) {
    this.#commit = commit;
    this.#model = model;
  }

  /** Like a commit, but its outcome has no prompts left. */
  readonly commit: Commit = (request, onTurn) => ("remember" in request.command ? this.#carryOut(request, onTurn) : this.#commit(request, onTurn));

  /** Aborts the calls of the requests that `isMeant`. */
  stop(reason: PalimpsestError, isMeant: (request: Request) => boolean): void {
    for (const [request, waiting] of this.#waiting) {
      if (isMeant(request)) waiting.abort(reason);
    }
  }

  close(reason: PalimpsestError): void {
    if (this.#closed) return;
    this.#closed = reason;
    this.stop(reason, () => true);
    this.#model.free();
  }

  async #carryOut(request: Request, onTurn: () => void): Promise<Outcome> {
    for (;;) {
      const outcome = await this.#commit(request, onTurn);
      if ("done" in outcome || outcome.paused.prompts.length === 0) return outcome;
      if (this.#closed) throw this.#closed;
      // It throws if the request has been stopped since its turn.
      onTurn();
      const waiting = new AbortController();
      this.#waiting.set(request, waiting);
      request.started = outcome.paused.started;
      try {
        for (const { part, text } of outcome.paused.prompts) {
          (request.replies ??= []).push({ part, text: await this.#model.complete(text, waiting.signal) });
        }
      } finally {
        this.#waiting.delete(request);
      }
    }
  }
}
