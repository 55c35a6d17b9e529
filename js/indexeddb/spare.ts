// Room for what an erasure leaves, when the browser's storage is full.
//
// A full IndexedDB takes deletions and nothing else, and may go on counting deleted records for a
// long while. So the rest is first put in localStorage, which has a quota of its own.

import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { failure } from "../errors.ts";

export const pack = (rows: string): Uint8Array => gzipSync(strToU8(rows));

export function unpack(packed: Uint8Array): string {
  try {
    return strFromU8(gunzipSync(packed));
  } catch (error) {
    throw failure("damaged", "the stored data is damaged: it cannot be unpacked", error);
  }
}

/** One memory's entries in localStorage, each under its epoch. */
export class Spare {
  readonly #prefix: string;

  constructor(database: string) {
    this.#prefix = `${JSON.stringify(database)} `;
  }

  /** The latest that is newer than this epoch. */
  read(after: number): { epoch: number; rows: string } | undefined {
    const epoch = Math.max(after, ...this.#epochs());
    const text = epoch > after && localStorage.getItem(this.#prefix + String(epoch));
    return text ? { epoch, rows: unpack(strToU8(text, true)) } : undefined;
  }

  write(epoch: number, rows: string): void {
    try {
      localStorage.setItem(this.#prefix + String(epoch), strFromU8(pack(rows), true));
    } catch (error) {
      throw failure("quota", "the browser's storage has no room for what would be left, so nothing was erased; free some space and try again", error);
    }
  }

  removeUpTo(last: number): void {
    for (const epoch of this.#epochs()) if (epoch <= last) localStorage.removeItem(this.#prefix + String(epoch));
  }

  #epochs(): number[] {
    try {
      return Object.keys(localStorage).flatMap((key) => (key.startsWith(this.#prefix) ? [Number(key.slice(this.#prefix.length))] : []));
    } catch {
      // A worker has none, and a page may be denied it.
      return [];
    }
  }
}
