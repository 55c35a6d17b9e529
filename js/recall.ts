// As-of retrieval, in the public JavaScript API. The rules are all in the engine; see docs/recall.md.

import { Notebook } from "palimpsest-js-engine";
import { plain, textOf } from "./arguments.ts";
import { guarded, loadEngine } from "./engine.ts";
import { failure } from "./errors.ts";
import { INDEXED_DB } from "./indexeddb/backend.ts";
import { StoredNotes } from "./indexeddb/notes.ts";
import { checkOptions } from "./options.ts";
import { locate, type NoteStorage, type Place } from "./storage.ts";
import { Turns } from "./turns.ts";
import type * as T from "./types.ts";

export interface RecallOptions extends Place {
  /** Gives a vector to each note and search that has none. Without any, words and tags decide. */
  embed?: (text: string) => number[] | Float32Array | Promise<number[] | Float32Array>;
  /** Milliseconds since 1970. By default, `Date.now`. */
  clock?: () => number;
}

/** Notes that are only ever added to, and searched as of any date. */
export class Recall {
  readonly #notebook: Notebook;
  readonly #options: RecallOptions;
  readonly #turns = new Turns();
  #stored: NoteStorage | undefined;
  #closing: Promise<void> | undefined;

  private constructor(notebook: Notebook, options: RecallOptions) {
    if (!(notebook instanceof Notebook)) throw failure("input", "use await Recall.open(), not new Recall()");
    this.#notebook = notebook;
    this.#options = options;
  }

  static open(options?: Omit<RecallOptions, keyof Place> & { name?: undefined; path?: undefined }): Promise<UnstoredRecall>;
  static open(options?: RecallOptions): Promise<Recall>;
  static async open(options: RecallOptions = {}): Promise<Recall> {
    checkOptions(options, { name: ["string"], path: ["string"], embed: ["function"], clock: ["function"] });
    const place = locate(options, INDEXED_DB);
    await loadEngine();
    const recall = new Recall(guarded(() => new Notebook()), { ...options });
    try {
      recall.#stored = await place?.backend.notes(recall.#notebook, place.where, () => void recall.close());
      return recall;
    } catch (error) {
      await recall.close();
      throw error;
    }
  }

  /** Destroys a recall in IndexedDB, and closes it wherever it is open. */
  static async delete(name: string): Promise<void> {
    checkOptions({ name });
    await StoredNotes.delete(name);
  }

  /** Adds all of them or none, and gives their ids. Calls take effect in order, however slow `embed` is. */
  async add(notes: T.Note | T.Note[]): Promise<number[]> {
    const given = [plain(notes)].flat();
    const clock: unknown = this.#options.clock?.() ?? Date.now();
    const now = typeof clock === "number" ? clock : NaN;
    return this.#turns.take("", async () => {
      const embedded: T.Note[] = [];
      for (const note of given) embedded.push(await this.#embedded(note));
      const notebook = this.#open();
      return this.#stored?.add(() => guarded(() => notebook.rehearse(embedded, now))) ?? guarded(() => notebook.add(embedded, now));
    });
  }

  /** Adds the notes in the text of a CSV, TSV, JSON or JSON Lines file. */
  async import(text: string, options: T.TableOptions = {}): Promise<number[]> {
    return this.add(guarded(() => Notebook.read(textOf(text), plain(options))));
  }

  /** It sees the notes of its `scope` or, without one, those that have none. It changes nothing. */
  async search(search: string | T.Search): Promise<T.Found> {
    const embedded = await this.#embedded(plain(typeof search === "string" ? { text: search } : search));
    return guarded(() => this.#current().search(embedded));
  }

  /** Removes notes, or all of a scope, for good: from the index, storage and every system time. Gives how many there were. */
  erase(target: number | number[] | T.Scope): number | Promise<number> {
    const [given, stored] = [plain(target), this.#stored];
    const isScope = Object(given) === given && !Array.isArray(given);
    const choose = (): number[] => guarded(() => (isScope ? this.#notebook.idsIn(given as T.Scope) : this.#notebook.idsAmong([given as number].flat())));
    const eraseNow = (): number | Promise<number> => {
      const notebook = this.#open();
      return stored?.erase(choose) ?? notebook.erase(choose());
    };
    // A scope waits its turn, so that it takes in a note that is still being embedded.
    return (stored ?? isScope) ? this.#turns.take("", async () => eraseNow()) : eraseNow();
  }

  /** Everything, or one scope, in a form that JSON can hold and that `add` takes. */
  notes(only?: T.Scope): T.StoredNote[] {
    return guarded(() => this.#current().notes(plain(only)));
  }

  /** Catches up with other tabs now. It also happens by itself, a moment after they write; a file is caught up with at each read. */
  async refresh(): Promise<void> {
    this.#open();
    await this.#stored?.refresh();
  }

  /** Frees the memory. A change that has yet to reach storage fails. */
  close(): Promise<void> {
    return (this.#closing ??= (this.#stored?.close() ?? Promise.resolve()).then(() => {
      this.#notebook.free();
    }));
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

  #current(): Notebook {
    const notebook = this.#open();
    this.#stored?.beforeRead?.();
    return notebook;
  }

  #open(): Notebook {
    if (this.#closing) throw failure("state", "the recall store has been closed");
    return this.#notebook;
  }
}

/** With nothing to store, it erases by id at once. */
export type UnstoredRecall = { erase(ids: number | number[]): number } & Recall;
