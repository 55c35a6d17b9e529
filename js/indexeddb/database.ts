// An IndexedDB database that tabs share, with its failures put into words.

import { deleteDB, openDB, type IDBPDatabase, type IDBPTransaction } from "idb";
import { PalimpsestError, failure } from "../errors.ts";
import { Turns } from "../turns.ts";

/** The layout of the object stores. What is in them has a version of its own. */
const LAYOUT = 1;

export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

export class Database {
  /** To the other tabs that have it open. */
  readonly channel: BroadcastChannel;
  readonly #connection: IDBPDatabase;
  readonly #stores: string[];
  readonly #turns = new Turns();

  private constructor(connection: IDBPDatabase, stores: string[]) {
    this.#connection = connection;
    this.#stores = stores;
    this.channel = new BroadcastChannel(connection.name);
  }

  /** `onLost` is called if another tab deletes or upgrades it, or the browser clears it. */
  static async open(name: string, stores: string[], onLost: () => void): Promise<Database> {
    const connection = await worded(() =>
      openDB(name, LAYOUT, {
        upgrade(fresh) {
          for (const store of stores) fresh.createObjectStore(store);
        },
        blocking() {
          connection.close();
          onLost();
        },
        terminated: onLost,
      }),
    );
    if (stores.every((store) => connection.objectStoreNames.contains(store))) return new Database(connection, stores);
    connection.close();
    throw failure("damaged", `the database "${name}" is damaged, or is not Palimpsest's`);
  }

  static delete(name: string): Promise<void> {
    return worded(() => deleteDB(name));
  }

  /** Resolves once all that `work` has put is on disk. If anything fails, nothing is put. */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return worded(async () => {
      const transaction = this.#connection.transaction(this.#stores, "readwrite", { durability: "strict" });
      const ended = transaction.done.then(
        () => undefined,
        (error: unknown) => transaction.error ?? error,
      );
      try {
        const result = await work(transaction);
        await transaction.done;
        return result;
      } catch (error) {
        abort(transaction);
        await ended;
        throw transaction.error ?? error;
      }
    });
  }

  /** Waits until this tab's earlier work has ended. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#turns.take("", work);
  }

  close(): Promise<void> {
    this.channel.onmessage = null;
    return this.inTurn(() => {
      this.channel.close();
      this.#connection.close();
      return Promise.resolve();
    });
  }
}

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

async function worded<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PalimpsestError) throw error;
    switch (error instanceof Error ? error.name : "") {
      case "QuotaExceededError":
        throw failure("quota", "the browser's storage is full, so this was not saved; free some space and try again", error);
      case "VersionError":
        throw failure("newer", "the data was stored by a newer version of Palimpsest", error);
      case "NotReadableError":
        throw failure("damaged", "the browser can no longer read the stored data", error);
      default:
        throw failure("blocked", `IndexedDB is blocked or unavailable here (${String(error)})${"indexedDB" in globalThis ? "" : "; in Node, give path instead of name"}`, error);
    }
  }
}
