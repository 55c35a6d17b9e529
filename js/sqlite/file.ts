// One connection to a file that other processes may share.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import type { Database, Statement, Transaction } from "better-sqlite3";
import { failure } from "../errors.ts";
import { Turns } from "../turns.ts";
import { damaged, isBusy, worded } from "./faults.ts";
import { layOut, provide } from "./layout.ts";

/** SQLite waits for a lock by blocking the thread, so it may do so only briefly. In milliseconds. */
const BLOCKING = 20;
const PATIENCE = 30_000;
/** A commit is flushed to the disk, what is deleted is zeroed, and no text spills into a temporary file. */
const SETTINGS = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY";

export class StoreFile {
  readonly #database: Database;
  readonly #path: string;
  readonly #inode: bigint;
  readonly #transaction: Transaction<(work: () => unknown) => unknown>;
  /** It changes when another connection commits. */
  readonly #version: Statement;
  readonly #turns = new Turns();
  #seen: unknown;

  private constructor(database: Database, path: string) {
    [this.#database, this.#path, this.#inode] = [database, path, statSync(path, { bigint: true }).ino];
    database.exec(SETTINGS);
    this.#transaction = database.transaction((work: () => unknown) => work());
    this.#version = database.prepare("PRAGMA data_version").pluck();
  }

  static async open(given: string): Promise<StoreFile> {
    if (!given || given !== given.trim() || given.includes("\0")) throw failure("input", "path must name a file, with no space around it");
    const [path, connect] = [resolve(given), await binding()];
    return patiently(path, () => {
      const [size, database] = [provide(path), connect(path)];
      try {
        layOut(database, path, size);
        return new StoreFile(database, path);
      } catch (error) {
        database.close();
        throw error;
      }
    });
  }

  prepare<Row = unknown>(sql: string): Statement<unknown[], Row> {
    return this.#database.prepare(sql);
  }

  /** Runs `work` in its turn, and again for as long as another process holds the lock. */
  patiently<T>(work: () => T): Promise<T> {
    return this.#turns.take("", () => patiently(this.#path, work));
  }

  /** Calls `catchUp` on one snapshot, if anybody else has committed since it was last called. */
  read(catchUp: () => void): void {
    try {
      if (this.#version.get() !== this.#seen) this.#transaction.deferred(this.#keepUp.bind(this, catchUp));
    } catch (error) {
      throw worded(error, this.#path);
    }
  }

  /** Catches up and does `work`, under the file's lock. On return, it is on the disk. */
  write<T>(catchUp: () => void, work: () => T): T {
    // SQLite would go on writing to a file that has no name, and all of that would be lost.
    if (statSync(this.#path, { bigint: true, throwIfNoEntry: false })?.ino !== this.#inode) throw failure("blocked", `${this.#path} was moved or deleted while it was open`);
    return this.#transaction.immediate(() => {
      this.#keepUp(catchUp);
      return work();
    }) as T;
  }

  /** SQLite does not notice a changed letter. */
  checked<Text extends string | Uint8Array>(text: Text, crc: number, what: string): Text {
    if (crc32(text) !== crc) throw this.damaged(`${what} does not match its checksum`);
    return text;
  }

  damaged(how: string): Error {
    return damaged(this.#path, how);
  }

  /** After an erasure, until this is done, the file has the old pages and the journal may have too. */
  async emptyJournal(): Promise<void> {
    await this.patiently(() => {
      if (this.#database.pragma("wal_checkpoint(TRUNCATE)", { simple: true })) throw Object.assign(new Error("another program is reading it"), { code: "SQLITE_BUSY" });
    }).catch((error: unknown) => {
      throw failure("blocked", `it is erased, but its text stays in ${this.#path} until you erase again or reopen it: ${(error as Error).message}`, error);
    });
  }

  /** For a process that was killed between an erasure and `emptyJournal`. */
  finishErasures(): void {
    try {
      this.#database.pragma("wal_checkpoint(TRUNCATE)");
    } catch {
      // A full disk must not keep a file from being read.
    }
  }

  close(): Promise<void> {
    return this.patiently(() => void this.#database.close());
  }

  #keepUp(catchUp: () => void): void {
    const version = this.#version.get();
    if (version !== this.#seen) catchUp();
    this.#seen = version;
  }
}

async function binding(): Promise<(path: string) => Database> {
  try {
    const { default: Sqlite } = await import("better-sqlite3");
    // Its native part loads with the first database.
    new Sqlite(":memory:").close();
    return (path) => new Sqlite(path, { timeout: BLOCKING, fileMustExist: true });
  } catch (error) {
    throw failure("engine", "path needs better-sqlite3, which could not be loaded; run npm install better-sqlite3@12, with install scripts allowed", error);
  }
}

async function patiently<T>(path: string, work: () => T): Promise<T> {
  for (const deadline = performance.now() + PATIENCE; ; ) {
    try {
      return work();
    } catch (error) {
      if (!(isBusy(error) || isBusy((error as Error | undefined)?.cause)) || performance.now() > deadline) throw worded(error, path);
    }
    await sleep(1);
  }
}
