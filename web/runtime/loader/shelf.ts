// The playground's saved work, in IndexedDB. web/playground/src/saved/ is its only caller.

import type { IDBPObjectStore } from "idb";
import { Database } from "../../../js/indexeddb/database.ts";
import { PalimpsestError, failure } from "../../../js/errors.ts";
import { Turns } from "../../../js/turns.ts";

const NAME = "palimpsest-playground";
const FORMAT = 1;

type Store = IDBPObjectStore<unknown, string[], "work", "readwrite">;

interface Work {
  format: number;
  widget: string;
  title: string;
  savedAt: number;
  /** Counts saves, so that a tab can tell when another has saved over what it opened. */
  revision: number;
  scenario: string;
}

/** Every method rejects with an error whose message is the code of a `PalimpsestError`. */
export class Shelf {
  readonly #turns = new Turns();
  /** By element and slot: the record that this tab saves to, as it last saw it. */
  readonly #places = new Map<string, { id: string; revision: number }>();
  /** By widget: a record that has been opened, and whose slot the widget has yet to name. */
  readonly #opening = new Map<string, { id: string; revision: number; scenario: string }>();
  #database: Database | undefined;

  /** Latest first. A record that cannot be read has no widget. */
  list(): Promise<{ id: string; widget: string; title: string; savedAt: number }[]> {
    return this.#with(async (store) => {
      const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
      const entries = ids.map((id, at) => {
        const { widget = "", title = "", savedAt = 0 } = isReadable(records[at]) ? records[at] : {};
        return { id: typeof id === "string" ? id : "", widget, title, savedAt };
      });
      return entries.sort((a, b) => b.savedAt - a.savedAt);
    });
  }

  /** With `adopts`, the slot in which the widget next shows this work saves to this record. */
  read(id: string, adopts: boolean): Promise<string> {
    return this.#with(async (store) => {
      const work: unknown = await store.get(id);
      if (!isReadable(work)) throw failure(((work as Partial<Work> | undefined)?.format ?? 0) > FORMAT ? "newer" : "damaged", id);
      if (adopts) {
        for (const key of this.#places.keys()) if (key.startsWith(`${work.widget} `)) this.#places.delete(key);
        this.#opening.set(work.widget, { id, revision: work.revision, scenario: work.scenario });
      }
      return work.scenario;
    });
  }

  /**
   * `owner` is the element's id, which on a widget's own page is the widget's name. If another tab has
   * saved to the same record meanwhile, this becomes a second one.
   */
  save(owner: string, widget: string, slot: number, title: string, scenario: string): Promise<void> {
    const key = `${owner} ${String(slot)}`;
    return this.#with(async (store) => {
      const opened = this.#opening.get(owner);
      const known = opened?.scenario === scenario ? opened : this.#places.get(key);
      const stored: unknown = known && (await store.get(known.id));
      const own = known && isReadable(stored) && stored.revision === known.revision ? { ...known, scenario: stored.scenario } : undefined;
      const place = { id: own?.id ?? crypto.getRandomValues(new Uint32Array(4)).join("-"), revision: own?.revision ?? 0 };
      if (own?.scenario !== scenario) {
        place.revision += 1;
        await store.put({ format: FORMAT, widget, title, savedAt: Date.now(), revision: place.revision, scenario } satisfies Work, place.id);
      }
      if (known === opened) this.#opening.delete(owner);
      this.#places.set(key, place);
    });
  }

  remove(id: string): Promise<void> {
    return this.#with((store) => store.delete(id));
  }

  clear(): Promise<void> {
    return this.#turn(() => Database.delete(NAME));
  }

  #with<T>(work: (store: Store) => Promise<T>): Promise<T> {
    return this.#turn(async () => {
      this.#database ??= await Database.open(NAME, ["work"], () => (this.#database = undefined));
      return this.#database.transact((transaction) => work(transaction.objectStore("work")));
    });
  }

  #turn<T>(task: () => Promise<T>): Promise<T> {
    return this.#turns.take("", task).catch((error: unknown) => {
      throw new Error(error instanceof PalimpsestError ? error.code : "blocked", { cause: error });
    });
  }
}

function isReadable(record: unknown): record is Work {
  const { format, widget, title, savedAt, scenario } = (record ?? {}) as Partial<Work>;
  return format === FORMAT && typeof savedAt === "number" && [widget, title, scenario].every((text) => typeof text === "string");
}
