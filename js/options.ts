import type { Chooser } from "./asking.ts";
import { failure } from "./errors.ts";
import type { Place } from "./storage.ts";
import type { Strategy } from "./types.ts";

export interface Options extends Place {
  /** Decides contradictions under the `judge` operator. Its verdicts are logged and reused. */
  judge?: Chooser;
  /** All else that the judge's answer depends on: prompt version, model, temperature, seed. */
  judgeSettings?: string | Record<string, unknown>;
  /** How long the judge may take, in milliseconds. By default, a minute. */
  timeout?: number;
  /** Answers under `await-confirmation`. The claim is pending meanwhile. */
  confirm?: Chooser;
  /** For writes and predicates that name none. By default it follows the callback given, or else the last writer wins. */
  strategy?: Strategy;
  /** Milliseconds since 1970. By default, `Date.now`. */
  clock?: () => number;
}

const KINDS: Record<string, string[] | undefined> = {
  name: ["string"],
  path: ["string"],
  judge: ["function"],
  judgeSettings: ["string", "object"],
  timeout: ["number"],
  confirm: ["function"],
  strategy: ["string", "object"],
  clock: ["function"],
};

/** @internal A misspelt `name` or `path` must not pass for a wish to store nothing. */
export function checkOptions(options: unknown, allowed = KINDS): void {
  if (typeof options !== "object" || options === null) throw failure("input", "the options must be an object");
  for (const [key, value] of Object.entries(options)) {
    const kinds = Object.hasOwn(allowed, key) ? allowed[key] : undefined;
    if (!kinds) throw failure("input", `there is no option ${key}; use ${Object.keys(allowed).join(", ")}`);
    if (value !== undefined && !kinds.includes(typeof value)) throw failure("input", `${key} must be a ${kinds.join(" or ")}`);
    if (key === "timeout" && value !== undefined && !(value > 0)) throw failure("input", "timeout must be above 0");
  }
}
