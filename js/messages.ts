// Messages as agents keep them.

import type { Time } from "./types.ts";

/** Other fields are passed over. */
export interface Message {
  /** Only what a `user` says is read. */
  role: string;
  /** Text, or parts of which only the text is read. */
  content?: string | readonly unknown[] | null;
  /** When it was said. `createdAt`, `created_at`, `timestamp` or `date` will do too. */
  at?: Time;
  /** Tells a repeat from a new message in the same words. */
  id?: string | number;
}

const DATES = ["at", "createdAt", "created_at", "timestamp", "date"];
const LONE_SURROGATES = /\p{Surrogate}/gu;

/** @internal Leaves behind what the engine does not read, which may be large, or no data at all. The engine names any fault in the rest. */
export function essentials(messages: unknown): unknown {
  if (!Array.isArray(messages)) return null;
  return Array.from(messages, (message: unknown) => {
    const picked = pick(message, ["role", "id", "content", "parts", ...DATES]);
    if (!isRecord(message) || !isRecord(picked)) return picked;
    for (const field of ["content", "parts"]) {
      const parts = message[field];
      if (Array.isArray(parts)) picked[field] = Array.from(parts, (part: unknown) => pick(part, ["type", "text"]));
    }
    return picked;
  });
}

function pick(value: unknown, fields: string[]): unknown {
  return isRecord(value) ? Object.fromEntries(fields.map((field) => [field, flat(value[field])])) : flat(value);
}

/** Whatever is no text, number or date becomes `false`, which is wrong wherever it is read. */
function flat(value: unknown): unknown {
  // A stream that is cut short may end in half an emoji.
  if (typeof value === "string") return value.replace(LONE_SURROGATES, "\ufffd");
  return value === undefined || value === null || typeof value === "number" || value instanceof Date ? value : false;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
