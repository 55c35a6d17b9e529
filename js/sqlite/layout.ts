// Makes a new file, or checks that an old one is ours. docs/storage.md describes the tables.

import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { failure } from "../errors.ts";
import { codeOf, foreign, readOnly } from "./faults.ts";

/** "Plmp" */
const APPLICATION = 0x506c6d70;
const LAYOUT = 1;

const TABLES = `
  CREATE TABLE commits (revision INTEGER PRIMARY KEY, rows TEXT NOT NULL, crc INTEGER NOT NULL) STRICT;
  CREATE TABLE notes (id INTEGER PRIMARY KEY, note TEXT, crc INTEGER) STRICT;
  CREATE TABLE note_erasures (count INTEGER NOT NULL) STRICT;
  INSERT INTO note_erasures VALUES (0);
  PRAGMA application_id = ${String(APPLICATION)};
  PRAGMA user_version = ${String(LAYOUT)};`;

/**
 * A file that is there is never opened but by SQLite: closing any other handle on it would drop this
 * process's locks. Gives its size.
 */
export function provide(path: string): number {
  try {
    // It will hold what people say of themselves, so it is for its owner alone.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  const found = statSync(path);
  if (!found.isFile()) throw failure("blocked", `${path} is a folder or a device, not a file`);
  // Root may write to anything, but should not to a file that was marked read-only.
  if (!(found.mode & 0o222)) throw readOnly(path);
  accessSync(path, constants.W_OK);
  return found.size;
}

export function layOut(database: Database, path: string, size: number): void {
  const value = (pragma: string): unknown => database.pragma(pragma, { simple: true });
  const isBlank = (): boolean => ["schema_version", "application_id", "user_version"].every((pragma) => value(pragma) === 0);
  // SQLite takes a file of one byte for an empty one.
  if (size === 1) throw foreign(path);
  if (isBlank()) {
    value("journal_mode = WAL");
    // Another process may have got there first.
    database.transaction(() => isBlank() && database.exec(TABLES)).immediate();
  }
  if (value("application_id") !== APPLICATION) throw foreign(path);
  if (Number(value("user_version")) > LAYOUT) throw failure("newer", `${path} was stored by a newer version of Palimpsest`);
}
