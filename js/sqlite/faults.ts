// The failures of SQLite and the file system, put into words.

import { PalimpsestError, failure } from "../errors.ts";

/** A file-size limit and a disk quota come as plain write errors. */
const NO_ROOM = /^(SQLITE_(FULL|TOOBIG|IOERR_(WRITE|SHMSIZE|TRUNCATE))|ENOSPC|EDQUOT)$/;
const READ_ONLY = /^(SQLITE_READONLY|EACCES|EPERM|EROFS)/;
/** A plain error means that a table or a column is missing. */
const DAMAGED = /^SQLITE_(CORRUPT|ERROR|CONSTRAINT)/;

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | null | undefined)?.code);

export const isBusy = (error: unknown): boolean => /^SQLITE_(BUSY|PROTOCOL)/.test(codeOf(error));

export const foreign = (path: string, cause?: unknown): PalimpsestError => failure("damaged", `${path} is not a Palimpsest file, or its start is damaged; it was left as it is`, cause);

export const readOnly = (path: string, cause?: unknown): PalimpsestError => failure("blocked", `${path} or its folder is read-only; to use it, make both writable or open a copy`, cause);

export const damaged = (path: string, how: string, cause?: unknown): PalimpsestError => failure("damaged", `${path} is damaged: ${how}`, cause);

/** Anything else that was thrown, such as an error of the caller's clock, passes as it is. */
export function worded(error: unknown, path: string): unknown {
  const code = codeOf(error);
  if (error instanceof PalimpsestError || !(error instanceof Error) || !(code.startsWith("SQLITE_") || "syscall" in error)) return error;
  if (NO_ROOM.test(code)) return failure("quota", `there is no room on the disk for ${path}, so this was not saved; free some space and try again`, error);
  if (READ_ONLY.test(code)) return readOnly(path, error);
  if (DAMAGED.test(code)) return damaged(path, error.message, error);
  if (code === "SQLITE_NOTADB") return foreign(path, error);
  if (isBusy(error)) return failure("blocked", `another program keeps ${path} locked`, error);
  return failure("blocked", code === "ENOENT" ? `the folder of ${path} does not exist` : `${path} cannot be used (${error.message})`, error);
}
