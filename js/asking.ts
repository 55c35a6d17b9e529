// Carries a command through its pauses: asks the caller's judge or person, and tries again.

import { failure, type PalimpsestError } from "./errors.ts";
import type { Ask, Outcome, Pause, Reply, Request } from "./protocol.ts";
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

/** @internal Tries a request once. It calls `onTurn` just before, which throws if the request has been stopped meanwhile. */
export type Commit = (request: Request, onTurn: () => void) => Outcome | Promise<Outcome>;

interface Task {
  request: Request;
  /** Made only when it is needed, since a signal is slow to make and most writes never wait. */
  stop?: AbortController;
}

/** Past the one that each claim may need, each round that fails means that another write was committed. */
const MOST_ROUNDS = 100;

/** @internal */
export class Asker {
  readonly #commit: Commit;
  readonly #callbacks: Callbacks;
  readonly #retries = new Turns();
  /** Those that have been tried once, and have not ended. */
  readonly #begun = new Set<Task>();
  #closed: PalimpsestError | undefined;

  constructor(commit: Commit, callbacks: Callbacks) {
    this.#commit = commit;
    this.#callbacks = callbacks;
  }

  async run(request: Request): Promise<Reply> {
    const task: Task = { request };
    try {
      const first = this.#attempt(task);
      // A memory that is not stored has most often finished by now, and need await nothing.
      return "done" in first ? first.done : await this.#carryOut(task, await first);
    } finally {
      this.#begun.delete(task);
    }
  }

  /** Rejects the commands that are waiting for an answer and that `isMeant`, and aborts their callbacks. */
  stop(reason: PalimpsestError, isMeant: (request: Request) => boolean): void {
    for (const task of this.#begun) {
      if (isMeant(task.request)) stopper(task).abort(reason);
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
  async #carryOut(task: Task, first: Outcome): Promise<Reply> {
    const outcome = "paused" in first ? await this.#round(task, first.paused) : first;
    if ("done" in outcome) return outcome.done;
    const [question, most] = [outcome.paused.asks[0]?.question, MOST_ROUNDS + outcome.paused.claims];
    return this.#retries.take(JSON.stringify([question?.subject, question?.predicate]), async () => {
      let next = await this.#attempt(task);
      for (let round = 1; "paused" in next && round < most; round++) next = await this.#round(task, next.paused);
      if ("done" in next) return next.done;
      throw failure("conflict", `other writers changed the key ${String(MOST_ROUNDS)} times while the judge was deciding`);
    });
  }

  #attempt(task: Task): Outcome | Promise<Outcome> {
    return this.#commit(task.request, () => {
      task.stop?.signal.throwIfAborted();
      this.#begun.add(task);
    });
  }

  async #round(task: Task, { asks, started }: Pause): Promise<Outcome> {
    task.request.started = started;
    for (const ask of asks) {
      if (this.#closed) throw this.#closed;
      (task.request.answers ??= []).push({ key: ask.question.key, winner: await this.#ask(ask, stopper(task).signal), by: ask.of });
    }
    return this.#attempt(task);
  }

  async #ask({ question, of }: Ask, stopped: AbortSignal): Promise<number> {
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
