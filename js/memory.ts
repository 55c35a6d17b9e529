// The public JavaScript API. The rules are all in the engine; see docs/api.md.

import { Engine } from "palimpsest-js-engine";
import { checkList, plain, textOf } from "./arguments.ts";
import { Asker } from "./asking.ts";
import { guarded, loadEngine } from "./engine.ts";
import { failure } from "./errors.ts";
import { INDEXED_DB } from "./indexeddb/backend.ts";
import { StoredFacts } from "./indexeddb/facts.ts";
import { essentials, type Message } from "./messages.ts";
import { Model } from "./model.ts";
import { checkModel, checkOptions, type Options } from "./options.ts";
import { Prompter } from "./prompting.ts";
import type { Command, Outcome, Reply, Request, Settings } from "./protocol.ts";
import { execute, read } from "./shortcuts.ts";
import { locate, type FactStorage } from "./storage.ts";
import type * as T from "./types.ts";

export type { Chooser } from "./asking.ts";
/** @internal */
export { supplyEngine } from "./engine.ts";
export { InputError, JudgeError, ModelError, PalimpsestError, StateError, StorageError, type ErrorCode } from "./errors.ts";
export type { Message } from "./messages.ts";
export type { ModelOptions, Options } from "./options.ts";
export { Recall, type RecallOptions, type UnstoredRecall } from "./recall.ts";
export type * from "./types.ts";

const CLOSED = "the memory has been closed or deleted";

/** Facts on two clocks. Reads answer at once; what changes the memory resolves once it is stored. */
export class Memory {
  readonly #engine: Engine;
  readonly #asker: Asker;
  readonly #prompter: Prompter | undefined;
  readonly #options: Options;
  #stored: FactStorage | undefined;
  #closing: Promise<void> | undefined;

  private constructor(engine: Engine, options: Options) {
    if (!(engine instanceof Engine)) throw failure("input", "use await Memory.open(), not new Memory()");
    this.#engine = engine;
    this.#options = options;
    const [commit, timeout] = [this.#commit.bind(this), options.timeout ?? 60_000];
    this.#prompter = options.model && new Prompter(commit, new Model(options.model, timeout));
    this.#asker = new Asker(this.#prompter?.commit ?? commit, { ...options, timeout });
  }

  static async open(options: Options = {}): Promise<Memory> {
    checkOptions(options);
    if (options.model !== undefined) checkModel(options.model);
    const place = locate(options, INDEXED_DB);
    const { model, judge, confirm, judgeSettings, strategy = judge ? "judge" : confirm ? "await-confirmation" : [] } = options;
    await loadEngine();
    const reader = model ? (model.noteTaker ? "noteTaker" : "model") : "rules";
    const settings: Settings = { strategy: plain(strategy), judgeSettings: JSON.stringify(plain(judgeSettings ?? null)), confirms: Boolean(confirm), reader };
    const memory = new Memory(guarded(() => new Engine(settings)), { ...options });
    const listeners = { onLost: () => void memory.close(), onErased: memory.#stopErased.bind(memory) };
    try {
      memory.#stored = await place?.backend.facts(memory.#engine, place.where, listeners);
      return memory;
    } catch (error) {
      await memory.close();
      throw error;
    }
  }

  /** Destroys a memory in IndexedDB, and closes it wherever it is open. */
  static async delete(name: string): Promise<void> {
    checkOptions({ name });
    await StoredFacts.delete(name);
  }

  /** If the `confirm` callback fails, this throws and the claim stays pending. */
  write(fact: T.Claim & { object: string }): Promise<T.Receipt> {
    return this.#claim({ write: fact });
  }

  /** Says that a key has no value in a period or, with an `object`, not that one. The receipt says whether it `matched` any. */
  retract(retraction: T.Claim): Promise<T.Receipt> {
    return this.#claim({ retract: retraction });
  }

  /** Writes what the user says of themself in a chat, all or nothing. A message that has been read before is passed over. */
  async remember(messages: readonly Message[], options: T.RememberOptions): Promise<T.Remembered[]> {
    if ((options as T.RememberOptions | undefined) === undefined) throw failure("input", "remember needs a second argument: { subject }");
    return this.#run({ remember: { messages: essentials(messages), options } });
  }

  /** Takes back all that a source has said so far, and resolves again whatever rested on it. */
  retractSource(source: string): Promise<T.Affected> {
    return this.#run({ retractSource: source });
  }

  /** Takes back one use of a source, wherever a product has two or more. */
  retractOccurrence(source: string): Promise<T.Affected> {
    return this.#run({ retractOccurrence: source });
  }

  /** Rules that one write beats another, whatever decided between them before. */
  rejudge(appeal: T.Appeal): Promise<T.Receipt> {
    return this.#run({ rejudge: appeal });
  }

  /** Removes a subject or a source for good: from the past, the log, storage, and other tabs and processes too. A write about it that is waiting for an answer fails. */
  erase(target: T.Erasure): Promise<T.Affected> {
    return this.#run({ erase: target });
  }

  async declare(declaration: T.Declaration): Promise<void> {
    await this.#run({ declare: declaration });
  }

  /** Replaces the table that `per-rule` goes by, for later writes. */
  async setPolicy(rules: T.Rule[]): Promise<void> {
    await this.#run({ setPolicy: rules });
  }

  /** Answers for a claim from `pending()`. If its incumbents have changed since, it stays pending. */
  async confirm(pending: T.Pending, accept: boolean): Promise<T.Receipt> {
    const { id, questions } = listed(pending);
    return this.#run({ confirm: { id, accept, keys: questions.map(({ key }) => key) } });
  }

  /** Puts a pending claim to the `judge` or `confirm` callback. */
  async settle(pending: T.Pending): Promise<T.Receipt> {
    return this.#run({ settle: listed(pending).id });
  }

  /** Drops a pending claim, with no verdict. */
  async dismiss(pending: T.Pending): Promise<void> {
    await this.#run({ dismiss: listed(pending).id });
  }

  /** Takes an export, into an empty memory, or else facts, which are resolved as writes are: the text of any file of them, or an array. */
  async import(facts: string | T.PastClaim[], options?: T.ImportOptions): Promise<T.Imported> {
    if (!Array.isArray(facts)) return this.#run({ import: options ?? {} }, textOf(facts));
    if (options) throw failure("input", "the options say how to read a text, so an array takes none");
    return this.#run({ facts });
  }

  /** Everything, the judge log included, as JSON text. */
  export(): string {
    return guarded(() => this.#current().export());
  }

  read(query: T.Query): T.Answer {
    return guarded(() => read(this.#current(), query, this.#now()));
  }

  /** Why each value is believed: its sources, what it displaced, and by which operator and verdict. */
  explain(query: T.Query): T.Explanation[] {
    return guarded(() => this.#current().explain(plain(query), this.#now()));
  }

  history(key: T.Key): T.History {
    return guarded(() => this.#current().history(plain(key)));
  }

  facts(selection: T.Selection = {}): T.Fact[] {
    return guarded(() => this.#current().facts(plain(selection)));
  }

  pending(): T.Pending[] {
    return guarded(() => this.#current().pending());
  }

  judgeLog(): T.LogEntry[] {
    return this.#current().judgeLog();
  }

  policy(): T.Rule[] {
    return this.#current().policy();
  }

  /** Catches up with other tabs now. It also happens by itself, a moment after they write; a file is caught up with at each read. */
  async refresh(): Promise<void> {
    this.#open();
    await this.#stored?.refresh();
  }

  /** Frees the memory. Whatever is waiting for a callback fails at once, and that callback's `signal` aborts. */
  close(): Promise<void> {
    const reason = failure("state", CLOSED);
    this.#asker.close(reason);
    this.#prompter?.close(reason);
    return (this.#closing ??= (this.#stored?.close() ?? Promise.resolve()).then(() => {
      this.#engine.free();
    }));
  }

  async #claim(command: Command): Promise<T.Receipt> {
    const receipt = await this.#run<T.Receipt>(command);
    return receipt.status === "pending" && this.#options.confirm ? this.#run({ settle: receipt.pending }) : receipt;
  }

  async #run<Expected extends Reply>(command: Command, text?: string): Promise<Expected> {
    if (Object.values(command).includes(undefined)) throw failure("input", `${Object.keys(command).join()} needs an argument`);
    const copy = plain(command);
    if ("facts" in copy) checkList(copy.facts);
    if ("remember" in copy) checkList(copy.remember.messages);
    return (await this.#asker.run({ command: copy, text })) as Expected;
  }

  #commit(request: Request, onTurn: () => void): Outcome | Promise<Outcome> {
    const engine = this.#open();
    if (this.#stored) return this.#stored.commit({ request, onTurn, now: () => this.#now() });
    onTurn();
    const outcome = guarded(() => execute(engine, request, this.#now()));
    if ("erase" in request.command) this.#stopErased(request.command.erase);
    return outcome;
  }

  #stopErased(erasure: T.Erasure | undefined): void {
    const why = erasure ? "its subject or source was erased" : "another tab or process erased something, which it may be about,";
    const reason = failure("state", `${why} while this was waiting for an answer, so it was not written`);
    const isOvertaken = (request: Request): boolean => guarded(() => this.#engine.isOvertaken(request, erasure));
    this.#asker.stop(reason, isOvertaken);
    this.#prompter?.stop(reason, isOvertaken);
  }

  #now(): number {
    const now: unknown = this.#options.clock?.() ?? Date.now();
    return typeof now === "number" ? now : NaN;
  }

  #current(): Engine {
    const engine = this.#open();
    this.#stored?.beforeRead?.();
    return engine;
  }

  #open(): Engine {
    if (this.#closing) throw failure("state", CLOSED);
    return this.#engine;
  }
}

function listed(pending: T.Pending): T.Pending {
  if (Array.isArray((pending as Partial<T.Pending> | null | undefined)?.questions)) return pending;
  throw failure("input", "expected an item of pending()");
}
