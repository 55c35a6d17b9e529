// Keeps one engine in step with a file, where each commit is one record of rows.
//
// A commit catches up with other processes, works out its rows and adds them, all under the file's
// lock. The engine takes the rows in only after that, so it never holds what is not stored.

import { crc32 } from "node:zlib";
import type { Statement } from "better-sqlite3";
import type { Engine } from "palimpsest-js-engine";
import { guarded } from "../engine.ts";
import type { Outcome } from "../protocol.ts";
import type { Attempt, FactStorage, Listeners } from "../storage.ts";
import type { StoreFile } from "./file.ts";

type Commit = [revision: number, rows: Uint8Array, crc: number];

export class FactsInFile implements FactStorage {
  readonly #engine: Engine;
  readonly #file: StoreFile;
  readonly #onErased: Listeners["onErased"];
  readonly #sql: Record<"first" | "add" | "clear", Statement> & { after: Statement<unknown[], Commit> };
  /** Revisions only grow. An erasure replaces all commits with one, so the first revision changes. */
  #first = 1;
  #revision = 0;

  constructor(engine: Engine, file: StoreFile, { onErased }: Listeners) {
    [this.#engine, this.#file, this.#onErased] = [engine, file, onErased];
    this.#sql = {
      first: file.prepare("SELECT coalesce(min(revision), 1) FROM commits").pluck(),
      // As bytes, which go from SQLite to the engine without being decoded and encoded again.
      after: file.prepare<Commit>("SELECT revision, CAST(rows AS BLOB), crc FROM commits WHERE revision > ? ORDER BY revision").raw(),
      add: file.prepare("INSERT INTO commits VALUES (?, ?, ?)"),
      clear: file.prepare("DELETE FROM commits"),
    };
  }

  beforeRead(): void {
    this.#file.read(this.#catchUp);
  }

  refresh(): Promise<void> {
    return this.#file.patiently(this.beforeRead.bind(this));
  }

  async commit(attempt: Attempt): Promise<Outcome> {
    const committed = this.#file.patiently(() => this.#commit(attempt));
    if (!("erase" in attempt.request.command)) return committed;
    // Its turn is taken now, or a close() could come between the two.
    return (await Promise.all([committed, this.#file.emptyJournal()]))[0];
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  #commit({ request, onTurn, now }: Attempt): Outcome {
    const erasure = "erase" in request.command ? request.command.erase : undefined;
    const { outcome, rows } = this.#file.write(this.#catchUp, () => {
      onTurn();
      const rehearsal = guarded(() => this.#engine.rehearse(request, now()));
      if (rehearsal.rows === null) return rehearsal;
      if (erasure) this.#sql.clear.run();
      this.#sql.add.run(this.#revision + 1, rehearsal.rows, crc32(rehearsal.rows));
      return rehearsal;
    });
    if (rows === null) return outcome;
    if (erasure) this.#startAt(this.#revision + 1);
    this.#absorb(rows);
    if (erasure) this.#onErased(erasure);
    return outcome;
  }

  readonly #catchUp = (): void => {
    const first = this.#sql.first.get() as number;
    const isErased = first !== this.#first;
    if (isErased) this.#startAt(first);
    for (const [revision, rows, crc] of this.#sql.after.iterate(this.#revision)) {
      if (revision !== this.#revision + 1) throw this.#file.damaged(`commit ${String(this.#revision + 1)} is missing`);
      this.#absorb(this.#file.checked(rows, crc, "a commit"));
    }
    if (isErased) this.#onErased(undefined);
  };

  #startAt(revision: number): void {
    this.#engine.clear();
    [this.#first, this.#revision] = [revision, revision - 1];
  }

  #absorb(rows: string | Uint8Array): void {
    guarded(() => {
      if (typeof rows === "string") this.#engine.absorb(rows);
      else this.#engine.absorbBytes(rows);
    });
    this.#revision += 1;
  }
}
