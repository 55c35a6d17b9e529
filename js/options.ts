import type { Chooser } from "./asking.ts";
import { failure } from "./errors.ts";
import type { Place } from "./storage.ts";
import type { Strategy } from "./types.ts";

/** An OpenAI-compatible server. */
export interface ModelOptions {
  /** Such as `http://127.0.0.1:8080/v1`. */
  url: string;
  /** For a server that has several models. */
  name?: string;
  /** It is sent to that server, and never stored. */
  key?: string;
  /** The server holds the file from `cargo xtask model notes`. */
  noteTaker?: boolean;
}

export interface Options extends Place {
  /** Reads the messages given to `remember`, which are sent to it. Without one, rules do. */
  model?: ModelOptions;
  /** Decides contradictions under the `judge` operator. Its verdicts are logged and reused. */
  judge?: Chooser;
  /** All else that the judge's answer depends on: prompt version, model, temperature, seed. */
  judgeSettings?: string | Record<string, unknown>;
  /** How long the judge, or each call to the model, may take, in milliseconds. By default, a minute. */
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
  model: ["object"],
  judge: ["function"],
  judgeSettings: ["string", "object"],
  timeout: ["number"],
  confirm: ["function"],
  strategy: ["string", "object"],
  clock: ["function"],
};

/** @internal A misspelt `name` or `path` must not pass for a wish to store nothing. */
export function checkOptions(options: unknown, allowed = KINDS, within = ""): void {
  if (typeof options !== "object" || options === null) throw failure("input", "the options must be an object");
  for (const [key, value] of Object.entries(options)) {
    const kinds = Object.hasOwn(allowed, key) ? allowed[key] : undefined;
    if (!kinds) throw failure("input", `there is no option ${within}${key}; use ${Object.keys(allowed).join(", ")}`);
    if (value !== undefined && !kinds.includes(typeof value)) throw failure("input", `${within}${key} must be a ${kinds.join(" or ")}`);
    if (key === "timeout" && value !== undefined && !(value > 0)) throw failure("input", "timeout must be above 0");
  }
}

/** @internal No message quotes the address or the key. */
export function checkModel(model: ModelOptions | null): void {
  if (model === null) throw failure("input", "model must be an object with a url");
  checkOptions(model, { url: ["string"], name: ["string"], key: ["string"], noteTaker: ["boolean"] }, "model.");
  const url = URL.canParse(model.url) ? new URL(model.url) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) throw failure("input", "model.url must be an address such as http://127.0.0.1:8080/v1");
  if (url.username || url.password) throw failure("input", "model.url must not hold a password; give model.key");
  if (/[^!-~]/.test(model.key?.trim() ?? "")) throw failure("input", "model.key may hold only visible ASCII characters");
}
