// Keeps one engine in step with IndexedDB, where each commit is one record of rows.
//
// A commit catches up with other tabs, works out its rows and adds them, all in one IndexedDB
// transaction. The engine takes the rows in only after that, so it never holds what is not stored.

import type { Engine } from "palimpsest-js-engine";
import { guarded } from "../engine.ts";
import { PalimpsestError, failure } from "../errors.ts";
import type { Outcome } from "../protocol.ts";
import type { Attempt, FactStorage, Listeners } from "../storage.ts";
import type { Erasure } from "../types.ts";
import { Database, type Transaction } from "./database.ts";
import { Spare, pack, unpack } from "./spare.ts";

/** Commits are numbered from 1. An erasure starts them again, in a new epoch. */
interface Head {
  epoch: number;
  revision: number;
}

/** Where what an erasure leaves is put. Each is tried if the one before has no room. */
type Place = "plain" | "packed" | "spare";

/** What a tab tells the others of its erasure. A tab that runs an older release gives no `target`. */
interface Erased {
  epoch: number;
  target?: Erasure;
}

export class StoredFacts implements FactStorage {
  readonly #engine: Engine;
  readonly #database: Database;
  readonly #spare: Spare;
  readonly #onErased: Listeners["onErased"];
  #seen: Head = { epoch: 0, revision: 0 };
  #heard: Erased | undefined;

  private constructor(engine: Engine, database: Database, name: string, { onErased }: Listeners) {
    [this.#engine, this.#database, this.#onErased] = [engine, database, onErased];
    this.#spare = new Spare(name);
    this.#database.channel.onmessage = ({ data }: MessageEvent<Erased | null>) => {
      if (data && data.epoch > this.#seen.epoch) this.#heard = data;
      // A failure here comes up again at the next write, where somebody can be told.
      this.refresh().catch(() => undefined);
    };
  }

  static async open(engine: Engine, name: string, listeners: Listeners): Promise<StoredFacts> {
    const stored = new StoredFacts(engine, await Database.open(databaseOf(name), ["head", "commits"], listeners.onLost), databaseOf(name), listeners);
    await stored.refresh().catch(async (error: unknown) => {
      await stored.close();
      throw error;
    });
    return stored;
  }

  static async delete(name: string): Promise<void> {
    await Database.delete(databaseOf(name));
    new Spare(databaseOf(name)).removeUpTo(Infinity);
  }

  refresh(): Promise<void> {
    return this.#database.inTurn(async () => {
      if (await this.#database.transact((transaction) => this.#catchUp(transaction))) await this.#bringBack();
    });
  }

  commit(attempt: Attempt): Promise<Outcome> {
    const orElse = (place: Place) => (error: unknown) => {
      if ("erase" in attempt.request.command && error instanceof PalimpsestError && error.code === "quota") return this.#commit(attempt, place);
      throw error;
    };
    return this.#database.inTurn(() => this.#commit(attempt, "plain").catch(orElse("packed")).catch(orElse("spare")));
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  async #commit({ request, onTurn, now }: Attempt, place: Place): Promise<Outcome> {
    const erasure = "erase" in request.command ? request.command.erase : undefined;
    const { outcome, rows, head, aside } = await this.#database.transact(async (transaction) => {
      const aside = await this.#catchUp(transaction);
      onTurn();
      const { outcome, rows } = guarded(() => this.#engine.rehearse(request, now()));
      const { epoch, revision } = this.#seen;
      const head = erasure ? { epoch: epoch + 1, revision: 1 } : { epoch, revision: revision + 1 };
      if (rows === null) return { outcome, rows, head, aside };
      if (place === "spare") this.#spare.write(head.epoch, rows);
      if (erasure) await transaction.objectStore("commits").clear();
      else if (aside) await transaction.objectStore("commits").add(pack(aside), 1);
      if (place !== "spare") await append(transaction, place === "packed" ? pack(rows) : rows, head);
      return { outcome, rows, head, aside };
    });
    if (rows === null) return outcome;
    const erased = erasure ? { epoch: head.epoch, target: erasure } : null;
    this.#heard = erased ?? this.#heard;
    this.#absorb([rows], head.epoch);
    if (erasure ?? aside) this.#spare.removeUpTo(place === "spare" ? head.epoch - 1 : head.epoch);
    this.#database.channel.postMessage(erased);
    if (place === "spare") await this.#bringBack();
    return outcome;
  }

  /** Moves what is in the spare room back to IndexedDB, if that has room by now. */
  async #bringBack(): Promise<void> {
    try {
      await this.#database.transact(async (transaction) => {
        const aside = await this.#catchUp(transaction);
        if (aside) await append(transaction, pack(aside), this.#seen);
      });
      this.#spare.removeUpTo(this.#seen.epoch);
    } catch {
      // It is safe where it is, and the next commit tries again.
    }
  }

  /** Returns the rows in the spare room, if that is where they are. */
  async #catchUp(transaction: Transaction): Promise<string | undefined> {
    const commits = transaction.objectStore("commits");
    const [stored, first] = await Promise.all([transaction.objectStore("head").get("head") as Promise<Head | undefined>, commits.getKey(1)]);
    const head = stored ?? { epoch: 0, revision: 0 };
    if (head.revision > 0 && first === undefined) {
      const aside = this.#spare.read(head.epoch);
      if (!aside) throw failure("damaged", "the stored data is missing; if it was erased from while storage was full, it is in localStorage, which only a page can reach");
      if (aside.epoch !== this.#seen.epoch) this.#absorb([aside.rows], aside.epoch);
      return aside.rows;
    }
    const known = head.epoch === this.#seen.epoch ? this.#seen.revision : 0;
    const records: unknown[] = await commits.getAll(IDBKeyRange.lowerBound(known, true));
    const news = records.map((rows) => (rows instanceof Uint8Array ? unpack(rows) : rows));
    if (!Number.isInteger(head.epoch) || known + news.length !== head.revision || !news.every((rows) => typeof rows === "string")) {
      throw failure("damaged", `the stored data is damaged: it should have ${String(head.revision)} readable commits`);
    }
    this.#absorb(news, head.epoch);
    return undefined;
  }

  #absorb(commits: string[], epoch: number): void {
    const erasures = epoch - this.#seen.epoch;
    if (erasures) {
      this.#engine.clear();
      this.#seen = { epoch, revision: 0 };
    }
    for (const rows of commits) {
      guarded(() => {
        this.#engine.absorb(rows);
      });
      this.#seen.revision += 1;
    }
    if (!erasures) return;
    const heard = this.#heard;
    this.#heard = undefined;
    this.#onErased(erasures === 1 && heard?.epoch === epoch ? heard.target : undefined);
  }
}

async function append(transaction: Transaction, rows: string | Uint8Array, head: Head): Promise<void> {
  await transaction.objectStore("commits").add(rows, head.revision);
  await transaction.objectStore("head").put(head, "head");
}

function databaseOf(name: string): string {
  return `palimpsest-memory:${name}`;
}
