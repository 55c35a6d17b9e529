// Keeps one engine in step with IndexedDB, where each commit is one record of rows.
//
// A commit catches up with other tabs, works out its rows and adds them, all in one IndexedDB
// transaction. The engine takes the rows in only after that, so it never holds what is not stored.

import type { Engine } from "palimpsest-wasm";
import { Database, type Transaction } from "./database.ts";
import { guarded } from "./engine.ts";
import { failure } from "./errors.ts";
import { Turns } from "./turns.ts";

/** Commits are numbered from 1. An erasure starts them again, in a new epoch. */
interface Head {
  epoch: number;
  revision: number;
}

export class Stored {
  readonly #engine: Engine;
  readonly #database: Database;
  readonly #channel: BroadcastChannel;
  readonly #turns = new Turns();
  #seen: Head = { epoch: 0, revision: 0 };

  private constructor(engine: Engine, database: Database, name: string) {
    this.#engine = engine;
    this.#database = database;
    this.#channel = new BroadcastChannel(name);
    // A failure here comes up again at the next write, where somebody can be told.
    this.#channel.onmessage = () => void this.refresh().catch(() => undefined);
  }

  static async open(engine: Engine, name: string, onLost: () => void): Promise<Stored> {
    const stored = new Stored(engine, await Database.open(databaseOf(name), ["head", "commits"], onLost), databaseOf(name));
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
    return this.#turns.take("", () => this.#database.transact((transaction) => this.#catchUp(transaction)));
  }

  commit(request: string, now: () => number): Promise<string> {
    return this.#turns.take("", async () => {
      const { reply, rows, head } = await this.#database.transact(async (transaction) => {
        await this.#catchUp(transaction);
        const [reply, rows, replacesAll] = guarded(() => this.#engine.rehearse(request, now()));
        const { epoch, revision } = this.#seen;
        const head = replacesAll === undefined ? { epoch, revision: revision + 1 } : { epoch: epoch + 1, revision: 1 };
        if (rows !== undefined) {
          if (head.epoch !== epoch) await transaction.objectStore("commits").clear();
          await transaction.objectStore("commits").add(rows, head.revision);
          await transaction.objectStore("head").put(head, "head");
        }
        return { reply, rows, head };
      });
      if (rows !== undefined) {
        this.#absorb([rows], head.epoch);
        this.#channel.postMessage(null);
      }
      return reply;
    });
  }

  /** Lets the commits that are under way finish. */
  close(): Promise<void> {
    this.#channel.onmessage = null;
    return this.#turns.take("", () => {
      this.#channel.close();
      this.#database.close();
      return Promise.resolve();
    });
  }

  async #catchUp(transaction: Transaction): Promise<void> {
    const commits = transaction.objectStore("commits");
    const head = ((await transaction.objectStore("head").get("head")) ?? { epoch: 0, revision: 0 }) as Head;
    const known = head.epoch === this.#seen.epoch ? this.#seen.revision : 0;
    const news: unknown[] = await commits.getAll(IDBKeyRange.lowerBound(known, true));
    if (!Number.isInteger(head.epoch) || known + news.length !== head.revision || !news.every((rows) => typeof rows === "string")) {
      throw failure("damaged", `the stored data is damaged: it should have ${String(head.revision)} readable commits`);
    }
    this.#absorb(news, head.epoch);
  }

  #absorb(commits: string[], epoch: number): void {
    if (epoch !== this.#seen.epoch) {
      this.#engine.clear();
      this.#seen = { epoch, revision: 0 };
    }
    for (const rows of commits) {
      guarded(() => {
        this.#engine.absorb(rows);
      });
      this.#seen.revision += 1;
    }
  }
}

function databaseOf(name: string): string {
  return `palimpsest-memory:${name}`;
}
