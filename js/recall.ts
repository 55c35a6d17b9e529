// As-of retrieval, in the public JavaScript API. The rules are all in the engine; see docs/recall.md.

import { Notebook } from "palimpsest-js-engine";
import { plain, textOf } from "./arguments.ts";
import { guarded, loadEngine } from "./engine.ts";
import { failure } from "./errors.ts";
import { checkOptions } from "./options.ts";
import { Turns } from "./turns.ts";
import type * as T from "./types.ts";

export interface RecallOptions {
  /** Gives a vector to each note and search that has none. Without any, words and tags decide. */
  embed?: (text: string) => number[] | Float32Array | Promise<number[] | Float32Array>;
  /** Milliseconds since 1970. By default, `Date.now`. */
  clock?: () => number;
}

/** Notes that are only ever added to, and searched as of any date. They are held in memory. */
export class Recall {
  #notebook: Notebook | undefined;
  readonly #options: RecallOptions;
  readonly #turns = new Turns();

  private constructor(notebook: Notebook, options: RecallOptions) {
    if (!(notebook instanceof Notebook)) throw failure("input", "use await Recall.open(), not new Recall()");
    this.#notebook = notebook;
    this.#options = options;
  }

  static async open(options: RecallOptions = {}): Promise<Recall> {
    checkOptions(options, { embed: ["function"], clock: ["function"] });
    await loadEngine();
    return new Recall(new Notebook(), { ...options });
  }

  /** Adds all of them or none, and gives their ids. Calls take effect in order, however slow `embed` is. */
  async add(notes: T.Note | T.Note[]): Promise<number[]> {
    const given = [plain(notes)].flat();
    const now: unknown = this.#options.clock?.() ?? Date.now();
    return this.#turns.take("", async () => {
      const embedded: T.Note[] = [];
      for (const note of given) embedded.push(await this.#embedded(note));
      return guarded(() => this.#open().add(embedded, typeof now === "number" ? now : NaN));
    });
  }

  /** Adds the notes in the text of a CSV, TSV, JSON or JSON Lines file. */
  async import(text: string, options: T.TableOptions = {}): Promise<number[]> {
    return this.add(guarded(() => Notebook.read(textOf(text), plain(options))));
  }

  /** It changes nothing. */
  async search(search: string | T.Search): Promise<T.Found> {
    const embedded = await this.#embedded(plain(typeof search === "string" ? { text: search } : search));
    return guarded(() => this.#open().search(embedded));
  }

  /** Removes notes for good, from the index and at every system time. Gives how many there were. */
  erase(ids: number | number[]): number {
    return guarded(() => this.#open().erase([plain(ids)].flat()));
  }

  /** Everything, in a form that JSON can hold and that `add` takes. */
  notes(): T.StoredNote[] {
    return this.#open().notes();
  }

  /** Frees the memory. */
  close(): void {
    this.#notebook?.free();
    this.#notebook = undefined;
  }

  /** What is malformed is passed on as it is, for the engine to name. */
  async #embedded<Item extends T.Note | T.Search>(item: Item): Promise<Item> {
    this.#open();
    const [{ embed }, { text, vector }] = [this.#options, Object(item) as Partial<T.Note>];
    if (!embed || vector || typeof text !== "string" || !text.trim()) return item;
    try {
      const given = plain(await embed(text));
      if (!Array.isArray(given)) throw new TypeError("it must give an array of numbers");
      return { ...item, vector: given };
    } catch (error) {
      throw failure("embed", `embed failed: ${String(error)}`, error);
    }
  }

  #open(): Notebook {
    if (!this.#notebook) throw failure("state", "the recall store has been closed");
    return this.#notebook;
  }
}
