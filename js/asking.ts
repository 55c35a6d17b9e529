// Carries a command through its pauses: asks the caller's judge or person, and tries again.

import { failure, type PalimpsestError } from "./errors.ts";
import { Turns } from "./turns.ts";
import type { Candidate, Question } from "./types.ts";

type Choice = Candidate | string | null;

/** Returns the winner: one of the question's candidates, or its `object`. */
export type Chooser = (question: Question, context: { signal: AbortSignal }) => Choice | Promise<Choice>;

/** @internal */
export interface Callbacks {
  judge?: Chooser;
  confirm?: Chooser;
  timeout: number;
}

/** @internal One try at a command. */
export interface Attempt {
  /** To be called when its turn has come. It throws if the command has been stopped meanwhile. */
  request: () => string;
  /** What is to be imported. */
  text: string | undefined;
  /** What is to be erased, as JSON. */
  erasure: string | undefined;
}

type Author = "judge" | "person";

interface Task {
  request: { command: { erase?: unknown }; answers?: [key: string, winner: number, by: Author][]; started?: number };
  text: string | undefined;
  /** Made only when it is needed, since a signal is slow to make and most writes never wait. */
  stop?: AbortController;
}

interface Pause {
  asks: [Question, Author][];
  started: number;
  rows: number;
}

type Outcome = { done: unknown } | Pause;

/** Past the one that each row may need, each round that fails means that another write was committed. */
const MOST_ROUNDS = 100;

/** @internal */
export class Asker {
  readonly #commit: (attempt: Attempt) => string | Promise<string>;
  readonly #callbacks: Callbacks;
  readonly #retries = new Turns();
  /** Those that have been tried once, and have not ended. */
  readonly #begun = new Set<Task>();
  #closed: PalimpsestError | undefined;

  constructor(commit: (attempt: Attempt) => string | Promise<string>, callbacks: Callbacks) {
    this.#commit = commit;
    this.#callbacks = callbacks;
  }

  async run(command: object, text?: string): Promise<unknown> {
    const task: Task = { request: { command }, text };
    try {
      return await this.#carryOut(task);
    } finally {
      this.#begun.delete(task);
    }
  }

  /** Rejects the commands that are waiting for an answer and that `isMeant`, and aborts their callbacks. */
  stop(reason: PalimpsestError, isMeant: (request: string, text: string | undefined) => boolean): void {
    for (const task of this.#begun) {
      if (isMeant(JSON.stringify({ command: task.request.command }), task.text)) stopper(task).abort(reason);
    }
  }

  /** Stops them all, and any that has yet to ask. */
  close(reason: PalimpsestError): void {
    this.#closed = reason;
    for (const task of this.#begun) stopper(task).abort(reason);
  }

  /**
   * The first round waits for nobody. Those whose question has gone stale then take turns, or n
   * writers to one key would call the judge n²/2 times.
   */
  async #carryOut(task: Task): Promise<unknown> {
    let outcome = await this.#attempt(task);
    if ("asks" in outcome) outcome = await this.#round(task, outcome);
    if ("done" in outcome) return outcome.done;
    const [question, most] = [outcome.asks[0]?.[0], MOST_ROUNDS + outcome.rows];
    return this.#retries.take(JSON.stringify([question?.subject, question?.predicate]), async () => {
      let next = await this.#attempt(task);
      for (let round = 1; "asks" in next && round < most; round++) next = await this.#round(task, next);
      if ("done" in next) return next.done;
      throw failure("conflict", `other writers changed the key ${String(MOST_ROUNDS)} times while the judge was deciding`);
    });
  }

  async #attempt(task: Task): Promise<Outcome> {
    const request = (): string => {
      task.stop?.signal.throwIfAborted();
      this.#begun.add(task);
      return JSON.stringify(task.request);
    };
    const { erase } = task.request.command;
    return JSON.parse(await this.#commit({ request, text: task.text, erasure: erase === undefined ? undefined : JSON.stringify(erase) })) as Outcome;
  }

  async #round(task: Task, { asks, started }: Pause): Promise<Outcome> {
    task.request.started = started;
    for (const [question, of] of asks) {
      if (this.#closed) throw this.#closed;
      (task.request.answers ??= []).push([question.key, await this.#ask(question, of, stopper(task).signal), of]);
    }
    return this.#attempt(task);
  }

  async #ask(question: Question, of: Author, stopped: AbortSignal): Promise<number> {
    stopped.throwIfAborted();
    const { judge, confirm, timeout } = this.#callbacks;
    const [name, choose] = of === "judge" ? ["judge", judge] : ["confirm", confirm];
    if (!choose) throw failure("judge", `this write needs the ${name} option of Memory.open`);
    // Taken first, since the callback may reorder or change what it is given.
    const objects = question.candidates.map(({ object }) => object);
    const answer: unknown = await within(of === "judge" ? timeout : Infinity, stopped, async (signal) => {
      try {
        return await choose(question, { signal });
      } catch (error) {
        throw failure("judge", `${name} threw${error instanceof Error ? `: ${error.message}` : ""}`, error);
      }
    });
    const chosen = typeof answer === "string" ? answer.trim().normalize("NFC") : answer && (answer as Partial<Candidate>).object;
    const winner = objects.findIndex((object) => object === chosen);
    if (winner < 0) throw failure("judge", `${name} named none of the candidates ${JSON.stringify(objects)}`);
    return winner;
  }
}

function stopper(task: Task): AbortController {
  return (task.stop ??= new AbortController());
}

/** Rejects, and aborts the task's signal, once the time is up or it is `stopped`. */
function within<T>(milliseconds: number, stopped: AbortSignal, task: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let release = (): void => undefined;
  return new Promise<T>((resolve, reject) => {
    const end = (reason: Error): void => {
      reject(reason);
      controller.abort();
    };
    const onStop = (): void => {
      end(stopped.reason as Error);
    };
    const onTimeout = (): void => {
      end(failure("timeout", `the judge gave no answer within ${String(milliseconds)} ms`));
    };
    // A longer delay than this would fire at once.
    const timer = milliseconds < 2 ** 31 ? setTimeout(onTimeout, milliseconds) : undefined;
    stopped.addEventListener("abort", onStop);
    release = () => {
      clearTimeout(timer);
      stopped.removeEventListener("abort", onStop);
    };
    task(controller.signal).then(resolve, reject);
  }).finally(() => {
    release();
  });
}
