// Generated from crates/js-engine. To renew it: UPDATE_TYPES=1 cargo test -p palimpsest-js-engine

import type { Affected, Appeal, Claim, Declaration, Erasure, Imported, ImportOptions, PastClaim, Question, Receipt, Remembered, RememberOptions, Rule, Strategy } from "./types.ts";

export type Settings = { strategy: Strategy,
/**
 * As JSON text, since stored verdicts are keyed by how JavaScript spells its numbers.
 */
judgeSettings: string,
/**
 * Whether there is a `confirm` callback.
 */
confirms: boolean,
/**
 * What finds the facts in a chat.
 */
reader: "rules" | "noteTaker" | "model", };

export type Remembering = { messages: unknown, options: RememberOptions, };

export type Command = { "write": Claim } | { "retract": Claim } | { "retractSource": string } | { "retractOccurrence": string } | { "rejudge": Appeal } | { "erase": Erasure } | { "declare": Declaration } | { "setPolicy": Rule[] } | { "settle": number } | { "confirm": { id: number, accept: boolean, keys: Array<string>, } } | { "dismiss": number } | { "import": ImportOptions } | { "facts": PastClaim[] } | { "remember": Remembering };

/**
 * A prompt about one part of a message, or the reply to that.
 */
export type OfPart = { part: [number, number], text: string, };

export type Answered = {
/**
 * That of the question.
 */
key: string,
/**
 * A position in its candidates.
 */
winner: number, by: "judge" | "person", };

/**
 * One try at a command.
 */
export type Request = { command: Command,
/**
 * What is to be imported. Unlike a command's texts, it has no limit and is not normalised.
 */
text?: string, answers?: Array<Answered>,
/**
 * The model's.
 */
replies?: Array<OfPart>,
/**
 * What the first try took for now, so that a later one asks the same question.
 */
started?: bigint, };

export type Reply = Receipt | Affected | Imported | Array<Remembered> | null;

export type Ask = { question: Question, of: "judge" | "person", };

/**
 * The request is to be tried again, with the answers and replies.
 */
export type Pause = { asks: Array<Ask>,
/**
 * For the model, each as JSON.
 */
prompts: Array<OfPart>,
/**
 * The time to go on from, in microseconds, which are too many for a number.
 */
started: bigint,
/**
 * How many claims may each need a round of questions.
 */
claims: number, };

export type Outcome = { "done": Reply } | { "paused": Pause };

/**
 * What a request would come to.
 */
export type Rehearsal = { outcome: Outcome,
/**
 * What to store, if anything. An erasure's rows take the place of all that was stored before.
 */
rows: string | null, };

/**
 * What came of one request.
 */
export type Received = { "response": { status: number, retryAfter: string | null, body: string, } } | { "unreachable": string } | { "brokeOff": string };

/**
 * What to do about it.
 */
export type Step = { "reply": string } | { "again": { wait: number, fault: string | null, } } | { "fault": string };

/**
 * Picks the error's class in JavaScript.
 */
export type Code = "input" | "state" | "conflict" | "full" | "damaged" | "newer" | "model";

/**
 * The tag tells it from whatever else is thrown through the engine.
 */
export type Failure = { "type": "Failure", code: Code, message: string, };
