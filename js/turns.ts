/** Runs tasks that share a name one at a time, in the order given. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  take<T>(name: string, task: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(name) ?? Promise.resolve()).then(task);
    const forget = (): void => {
      if (this.#last.get(name) === ended) this.#last.delete(name);
    };
    const ended = result.then(forget, forget);
    this.#last.set(name, ended);
    return result;
  }
}
