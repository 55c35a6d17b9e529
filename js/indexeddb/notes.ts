// Keeps one notebook in step with IndexedDB, where each note is one record under its id.
//
// A full IndexedDB takes deletions and nothing else, so an erasure tells other tabs by deleting too:
// it removes the `seal`. Whoever finds another seal than the one it knows checks which notes are left.

import type { Notebook } from "palimpsest-js-engine";
import { guarded } from "../engine.ts";
import { failure } from "../errors.ts";
import type { NoteStorage } from "../storage.ts";
import { Database, type Transaction } from "./database.ts";

export class StoredNotes implements NoteStorage {
  readonly #notebook: Notebook;
  readonly #database: Database;
  #seal: unknown;

  private constructor(notebook: Notebook, database: Database) {
    [this.#notebook, this.#database] = [notebook, database];
    // A failure here comes up again at the next change, where somebody can be told.
    this.#database.channel.onmessage = () => void this.refresh().catch(() => undefined);
  }

  static async open(notebook: Notebook, name: string, onLost: () => void): Promise<StoredNotes> {
    const stored = new StoredNotes(notebook, await Database.open(databaseOf(name), ["head", "notes"], onLost));
    await stored.refresh().catch(async (error: unknown) => {
      await stored.close();
      throw error;
    });
    return stored;
  }

  static delete(name: string): Promise<void> {
    return Database.delete(databaseOf(name));
  }

  refresh(): Promise<void> {
    return this.#database.inTurn(() => this.#database.transact((transaction) => this.#catchUp(transaction)));
  }

  add(rehearse: () => string[]): Promise<number[]> {
    return this.#database.inTurn(async () => {
      const { notes, first, seal } = await this.#database.transact(async (transaction) => {
        await this.#catchUp(transaction);
        const [notes, first, head] = [rehearse(), this.#notebook.nextId(), transaction.objectStore("head")];
        if (notes.length === 0) return { notes, first, seal: this.#seal };
        // Ids only grow, so this seal is unlike any earlier one.
        const seal = this.#seal ?? first;
        const added = notes.map((note, place) => transaction.objectStore("notes").add(note, first + place));
        await Promise.all([...added, head.put(first + notes.length, "next"), head.put(seal, "seal")]);
        return { notes, first, seal };
      });
      const ids = notes.map((_, place) => first + place);
      this.#seal = seal;
      this.#absorb(ids, notes);
      this.#database.channel.postMessage(null);
      return ids;
    });
  }

  erase(choose: () => number[]): Promise<number> {
    return this.#database.inTurn(async () => {
      const ids = await this.#database.transact(async (transaction) => {
        await this.#catchUp(transaction);
        const ids = choose();
        await Promise.all([...ids.map((id) => transaction.objectStore("notes").delete(id)), transaction.objectStore("head").delete("seal")]);
        return ids;
      });
      this.#notebook.erase(ids);
      this.#database.channel.postMessage(null);
      return ids.length;
    });
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  async #catchUp(transaction: Transaction): Promise<void> {
    const [head, store, known] = [transaction.objectStore("head"), transaction.objectStore("notes"), this.#notebook.nextId()];
    const unseen = IDBKeyRange.lowerBound(known);
    const [next = 0, seal, ids, notes] = await Promise.all([head.get("next") as Promise<unknown>, head.get("seal") as Promise<unknown>, store.getAllKeys(unseen), store.getAll(unseen) as Promise<unknown[]>]);
    const isId = (id: unknown): id is number => Number.isInteger(id) && (id as number) < (next as number);
    if (typeof next !== "number" || next < known || !ids.every(isId) || !notes.every((note) => typeof note === "string")) {
      throw failure("damaged", "the stored notes are damaged: they do not fit their count");
    }
    if (known > 0 && (seal === undefined || seal !== this.#seal)) this.#notebook.keepOnly((await store.getAllKeys()).filter(isId));
    this.#seal = seal;
    this.#absorb(ids, notes);
    this.#notebook.skipTo(next);
  }

  #absorb(ids: number[], notes: string[]): void {
    guarded(() => {
      ids.forEach((id, place) => {
        this.#notebook.absorb(id, notes[place] ?? "");
      });
    });
  }
}

function databaseOf(name: string): string {
  return `palimpsest-recall:${name}`;
}
