// Keeps one notebook in step with a file, where each note is one row under its id.
//
// An erased note's row stays, empty. So its id is never given again, and SQLite never shifts the
// other rows between pages, which could leave a copy of one where no later erasure would reach.

import { crc32 } from "node:zlib";
import type { Statement } from "better-sqlite3";
import type { Notebook } from "palimpsest-js-engine";
import { guarded } from "../engine.ts";
import type { NoteStorage } from "../storage.ts";
import type { StoreFile } from "./file.ts";

type Row = [id: number, note: string | null, crc: number | null];

export class NotesInFile implements NoteStorage {
  readonly #notebook: Notebook;
  readonly #file: StoreFile;
  readonly #sql: Record<"add" | "blank" | "left" | "erasures" | "countErasure", Statement> & { from: Statement<unknown[], Row> };
  #erasures: unknown;

  constructor(notebook: Notebook, file: StoreFile) {
    [this.#notebook, this.#file] = [notebook, file];
    this.#sql = {
      from: file.prepare<Row>("SELECT id, note, crc FROM notes WHERE id >= ? ORDER BY id").raw(),
      add: file.prepare("INSERT INTO notes VALUES (?, ?, ?)"),
      blank: file.prepare("UPDATE notes SET note = NULL, crc = NULL WHERE id = ?"),
      left: file.prepare("SELECT id FROM notes WHERE note IS NOT NULL").pluck(),
      erasures: file.prepare("SELECT count FROM note_erasures").pluck(),
      countErasure: file.prepare("UPDATE note_erasures SET count = count + 1 RETURNING count").pluck(),
    };
  }

  beforeRead(): void {
    this.#file.read(this.#catchUp);
  }

  refresh(): Promise<void> {
    return this.#file.patiently(this.beforeRead.bind(this));
  }

  add(rehearse: () => string[]): Promise<number[]> {
    return this.#file.patiently(() => {
      const added = this.#file.write(this.#catchUp, () => {
        const first = this.#notebook.nextId();
        const numbered = rehearse().map((note, place) => ({ id: first + place, note }));
        for (const { id, note } of numbered) this.#sql.add.run(id, note, crc32(note));
        return numbered;
      });
      for (const { id, note } of added) this.#absorb(id, note);
      return added.map(({ id }) => id);
    });
  }

  async erase(choose: () => number[]): Promise<number> {
    const erased = this.#file.patiently(() => {
      const { ids, erasures } = this.#file.write(this.#catchUp, () => {
        const ids = choose();
        for (const id of ids) this.#sql.blank.run(id);
        return { ids, erasures: this.#sql.countErasure.get() };
      });
      this.#erasures = erasures;
      return this.#notebook.erase(ids);
    });
    // Its turn is taken now, or a close() could come between the two.
    return (await Promise.all([erased, this.#file.emptyJournal()]))[0];
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  readonly #catchUp = (): void => {
    const [erasures, known] = [this.#sql.erasures.get(), this.#notebook.nextId()];
    if (known > 0 && erasures !== this.#erasures) this.#notebook.keepOnly(this.#sql.left.all() as number[]);
    this.#erasures = erasures;
    let next = known;
    for (const [id, note, crc] of this.#sql.from.iterate(known)) {
      if (id !== next++) throw this.#file.damaged(`note ${String(next - 1)} is missing`);
      if (note === null && crc === null) this.#notebook.skipTo(next);
      else this.#absorb(id, this.#file.checked(note ?? "", crc ?? NaN, "a note"));
    }
  };

  #absorb(id: number, note: string): void {
    guarded(() => {
      this.#notebook.absorb(id, note);
    });
  }
}
