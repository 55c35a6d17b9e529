// Carries a command through its pauses: asks the caller's judge or person, and tries again.

import { failure } from "./errors.ts";
import { Turns } from "./turns.ts";
import type { Candidate, Question } from "./types.ts";

/** Returns the winner: one of the question's candidates, or its `object`. */
export type Chooser = (question: Question, context: { signal: AbortSignal }) => Candidate | string | Promise<Candidate | string>;

/** @internal */
export interface Callbacks {
  judge?: Chooser;
  confirm?: Chooser;
  timeout: number;
}

type Author = "judge" | "person";

interface Request {
  command: unknown;
  answers?: [key: string, winner: number, by: Author][];
  started?: number;
}

type Outcome = { done: unknown } | { asks: [Question, Author][]; started: number };

/** Each round that fails means that another write was committed. */
const MOST_ROUNDS = 100;

/** @internal */
export class Asker {
  readonly #commit: (request: string) => string | Promise<string>;
  readonly #callbacks: Callbacks;
  readonly #retries = new Turns();

  constructor(commit: (request: string) => string | Promise<string>, callbacks: Callbacks) {
    this.#commit = commit;
    this.#callbacks = callbacks;
  }

  /**
   * The first round waits for nobody. Those whose question has gone stale then take turns, or n
   * writers to one key would call the judge n²/2 times.
   */
  async run(command: unknown): Promise<unknown> {
    const request: Request = { command };
    let outcome = await this.#attempt(request);
    if ("asks" in outcome) outcome = await this.#round(request, outcome);
    if ("done" in outcome) return outcome.done;
    const question = outcome.asks[0]?.[0];
    return this.#retries.take(JSON.stringify([question?.subject, question?.predicate]), async () => {
      for (let [next, round] = [await this.#attempt(request), 0]; round < MOST_ROUNDS; round++) {
        if ("done" in next) return next.done;
        next = await this.#round(request, next);
        if ("done" in next) return next.done;
      }
      throw failure("conflict", `other writers changed the key ${String(MOST_ROUNDS)} times while the judge was deciding`);
    });
  }

  async #attempt(request: Request): Promise<Outcome> {
    return JSON.parse(await this.#commit(JSON.stringify(request))) as Outcome;
  }

  async #round(request: Request, { asks, started }: Extract<Outcome, { asks: unknown }>): Promise<Outcome> {
    request.started = started;
    for (const [question, of] of asks) (request.answers ??= []).push([question.key, await this.#ask(question, of), of]);
    return this.#attempt(request);
  }

  async #ask(question: Question, of: Author): Promise<number> {
    const { judge, confirm, timeout } = this.#callbacks;
    const [name, choose] = of === "judge" ? ["judge", judge] : ["confirm", confirm];
    if (!choose) throw failure("judge", `this write needs the ${name} option of Memory.open`);
    // Taken first, since the callback may reorder or change what it is given.
    const objects = question.candidates.map(({ object }) => object);
    const answer: unknown = await within(of === "judge" ? timeout : Infinity, async (signal) => {
      try {
        return await choose(question, { signal });
      } catch (error) {
        throw failure("judge", `${name} threw${error instanceof Error ? `: ${error.message}` : ""}`, error);
      }
    });
    const chosen = typeof answer === "string" ? answer.trim().normalize("NFC") : (answer as Partial<Candidate> | null | undefined)?.object;
    const winner = objects.findIndex((object) => object === chosen);
    if (winner < 0) throw failure("judge", `${name} named none of the candidates ${JSON.stringify(objects)}`);
    return winner;
  }
}

function within<T>(milliseconds: number, task: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const expire = (): void => {
      reject(failure("timeout", `the judge gave no answer within ${String(milliseconds)} ms`));
      controller.abort();
    };
    // A longer delay than this would fire at once.
    const timer = milliseconds < 2 ** 31 ? setTimeout(expire, milliseconds) : undefined;
    void task(controller.signal)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
      });
  });
}
