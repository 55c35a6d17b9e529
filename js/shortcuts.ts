// Quicker ways into the engine for the commonest read and write, which the speed beside SQLite rests on.
// Whatever they do not recognise takes the ordinary way, which names the fault.

import type { Engine } from "palimpsest-js-engine";
import { normalised, plain } from "./arguments.ts";
import type { Outcome, Request } from "./protocol.ts";
import type { Answer, Claim, Query } from "./types.ts";

const POINT = new Set<keyof Query>(["subject", "predicate", "valid", "known"]);
const CLAIM = new Set<keyof Claim>(["subject", "predicate", "object", "validFrom", "validTo", "intent", "source", "provenance", "confidence", "strategy"]);

export function read(engine: Engine, query: Query, now: number): Answer {
  if (!isKeyWithin(query, POINT)) return engine.read(plain(query), now);
  const [provisional, ...values] = engine.readPoint(normalised(query.subject), normalised(query.predicate), plain(query.valid), plain(query.known), now);
  return { value: values[0] ?? null, values, provisional };
}

export function execute(engine: Engine, request: Request, now: number): Outcome {
  const { command, started } = request;
  const isFirstTry = started === undefined;
  return "write" in command && isFirstTry && isKeyWithin(command.write, CLAIM) ? engine.write(command.write, now) : engine.execute(request, now);
}

/** Whether it has a subject and a predicate, and no field but these. */
function isKeyWithin(value: unknown, fields: ReadonlySet<string>): boolean {
  const key = value as Record<string, unknown> | null | undefined;
  return typeof key?.subject === "string" && typeof key.predicate === "string" && Object.keys(key).every((field) => fields.has(field));
}
