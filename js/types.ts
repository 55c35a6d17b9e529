// Generated from crates/js-engine. To renew it: UPDATE_TYPES=1 cargo test -p palimpsest-js-engine

export type Operator = "last-writer-wins" | "evidence-weighted" | "await-confirmation" | "per-rule" | "judge";

/** The first rule that applies and tells the two sides apart decides. With no predicate it applies to all. */
export type Rule = { predicate?: string | null, prefer: "recency" | "confidence" | { authority: string[] } };

/**
 * A `Date`, milliseconds since 1970, or text such as `2024-03-01` or `2024-03-01T14:30+09:00`.
 * A time of day needs its offset.
 */
export type Time = Date | number | string;

/**
 * One operator, or several that are tried in turn until one can tell the two sides apart.
 */
export type Strategy = Operator | Operator[];

export type Claim = { subject: string, predicate: string,
/**
 * A retraction that names none takes back every value.
 */
object?: string,
/**
 * By default, now.
 */
validFrom?: Time,
/**
 * Excluded. By default `"next"`: the next later change already known. `"infinity"` or `null` is for ever.
 */
validTo?: Time | null,
/**
 * A change leaves what it beats true outside its own period. A correction takes its place, or restates its dates.
 */
intent?: "change" | "correction", source?: string,
/**
 * For several sources, such as `app * pharmacy + carer`.
 */
provenance?: string,
/**
 * From 0 to 1. By default, 1.
 */
confidence?: number,
/**
 * By default the predicate's, or else the memory's.
 */
strategy?: Strategy, };

/**
 * As in a file, `recordedAt` and `validFrom` stand in for each other. With `retracts`, it is a retraction.
 */
export type PastClaim = Claim & { recordedAt?: Time, retracts?: boolean };

export type Key = { subject: string, predicate: string, };

export type Query = { subject: string, predicate: string,
/**
 * When it was true. By default, now.
 */
valid?: Time,
/**
 * When it was known. A bare date covers its day. By default, the latest knowledge.
 */
known?: Time,
/**
 * In place of `known`: just after the write with this id.
 */
after?: number,
/**
 * How `explain` gives provenance. By default, multilinear.
 */
carrier?: "boolean" | "multilinear" | "multi-degree", };

export type Selection = { subject?: string, predicate?: string,
/**
 * By default, all of valid time.
 */
valid?: Time,
/**
 * By default, the latest knowledge.
 */
known?: Time, };

export type Declaration = { predicate: string,
/**
 * Its values never contradict each other. If it has facts, those that displaced each other hold together from now on, and it cannot go back.
 */
manyValued?: boolean, strategy?: Strategy, };

export type Appeal = {
/**
 * The id of a write.
 */
winner: number, loser: number, reason: string, };

export type Erasure = { "subject": string } | { "source": string };

export type TableOptions = {
/**
 * How to read a date such as 03/04/2024.
 */
dateOrder?: "dmy" | "mdy" | "ymd",
/**
 * The offset of times of day that have none, such as `+09:00`. By default, UTC.
 */
zone?: string,
/**
 * For a field, the header of its column, or `""` for none.
 */
columns?: Record<string, string>,
/**
 * That of all its notes, or `null` for none.
 */
scope?: string | null, };

/**
 * The answers to what a file of facts can leave open. The first three are as in `TableOptions`.
 */
export type ImportOptions = { dateOrder?: "dmy" | "mdy" | "ymd", zone?: string, columns?: Record<string, string>,
/**
 * Whether keys that differ only in letter case are one or two.
 */
keys?: "fold" | "exact",
/**
 * By default, what the file shows.
 */
ends?: "inclusive" | "exclusive",
/**
 * Predicates to declare many-valued.
 */
many?: Array<string>,
/**
 * Predicates on which the later row wins, where two have one start and one `recorded_at`.
 */
last?: Array<string>, };

export type RememberOptions = {
/**
 * The user, whom every fact is about.
 */
subject: string,
/**
 * When the messages were said, for those that have no date of their own. By default, now.
 */
at?: Time,
/**
 * By default, `"chat"`.
 */
source?: string, };

export type Receipt = { "status": "written", id: number, recordedAt: string,
/**
 * Only of a retraction: whether there was any such value in its period to take back.
 */
matched?: boolean, } | { "status": "pending", pending: number, } | { "status": "refused" };

export type Affected = { writes: number, };

export type Imported = { writes: number,
/**
 * The ids of the rows that wait for a confirmation, in a memory with no `confirm` callback.
 */
pending: Array<number>,
/**
 * What the reader decided or left out.
 */
notes: Array<string>, };

/**
 * One write that a message gave rise to.
 */
export type Remembered = { subject: string, predicate: string,
/**
 * `null` if it ends every value.
 */
object: string | null,
/**
 * The message says that the value holds no longer.
 */
retracts: boolean, validFrom: string, source: string,
/**
 * The values that gave way to it, from `validFrom` on.
 */
replaced: Array<string>,
/**
 * The message's position in the array.
 */
message: number, receipt: Receipt, };

export type Answer = {
/**
 * For a many-valued predicate, the first of `values`.
 */
value: string | null, values: Array<string>,
/**
 * A later write could still land at or before the time asked about, and change this answer.
 */
provisional: boolean, };

/**
 * A value over the longest unbroken period for which it is believed.
 */
export type Fact = { subject: string, predicate: string, object: string, validFrom: string,
/**
 * `null` if there is no end.
 */
validTo: string | null, sources: Array<string>, };

/**
 * One side of a contradiction.
 */
export type Candidate = {
/**
 * `null` for a retraction.
 */
object: string | null, confidence: number, sources: Array<string>,
/**
 * As written. `1` is support that names no source.
 */
provenance: string, validFrom: string,
/**
 * `null` if there is no end.
 */
validTo: string | null, };

/**
 * A claim as it was recorded.
 */
export type Write = { id: number, recordedAt: string,
/**
 * The one value that a retraction takes back, if it names one.
 */
retracted: string | null, intent: "change" | "correction", strategy: Operator[],
/**
 * `null` for a retraction.
 */
object: string | null, confidence: number, sources: Array<string>,
/**
 * As written. `1` is support that names no source.
 */
provenance: string, validFrom: string,
/**
 * `null` if there is no end.
 */
validTo: string | null, };

/**
 * A value or a retraction, over a valid period and the period for which it was believed.
 */
export type Row = { object: string | null, knownFrom: string,
/**
 * `null` while it is believed.
 */
knownTo: string | null, confidence: number, validFrom: string,
/**
 * `null` if there is no end.
 */
validTo: string | null, };

/**
 * The record of one contradiction.
 */
export type Audit = { recordedAt: string,
/**
 * `null` if it was erased, or if the loser fell with its source and nothing took its place.
 */
winner: Write | null,
/**
 * `null` if it was erased.
 */
loser: Write | null,
/**
 * The sum of both sides.
 */
provenance: string, decidedBy: Operator | "appeal" | "reconsidered" | "unjudged" | "erased", rule: Rule | null, verdict: LogEntry | null, validFrom: string,
/**
 * `null` if there is no end.
 */
validTo: string | null, };

export type History = { writes: Array<Write>, rows: Array<Row>, audits: Array<Audit>, };

/**
 * Why a value is believed.
 */
export type Explanation = {
/**
 * Less the sources that had been retracted by then.
 */
provenance: string, sources: Array<string>,
/**
 * The writes that support it, latest first.
 */
support: Array<Write>,
/**
 * The contradictions that it won, oldest first.
 */
displaced: Array<Audit>, object: string | null, knownFrom: string,
/**
 * `null` while it is believed.
 */
knownTo: string | null, confidence: number, validFrom: string,
/**
 * `null` if there is no end.
 */
validTo: string | null, };

/**
 * A contradiction, by content alone.
 */
export type Question = { subject: string, predicate: string,
/**
 * In an order that does not depend on which came first.
 */
candidates: Array<Candidate>,
/**
 * Equal for equal questions. Its form is private.
 */
key: string, };

export type LogEntry = { "kind": "verdict", at: string, question: Question, winner: number, by: "judge" | "person" | "appeal", settings: string, reason: string, } | { "kind": "refused", at: string, winner: number, loser: number, reason: string, } | { "kind": "erased" };

/**
 * A claim that waits for an answer. Meanwhile readers see what they saw before.
 */
export type Pending = { id: number, since: string, subject: string, predicate: string,
/**
 * `null` for a retraction.
 */
object: string | null,
/**
 * Against the incumbents of this moment or, if a retracted source has reopened it, of its own.
 */
questions: Array<Question>, };

export type Scope = { scope: string, };

export type Note = { text: string,
/**
 * Whose it is, such as a user's id. Only a search in the very same scope sees it.
 */
scope?: string | null,
/**
 * By default, now.
 */
occurredAt?: Time | null,
/**
 * By default, now.
 */
recordedAt?: Time | null,
/**
 * Searched along with the text.
 */
author?: string | null,
/**
 * If there are none, some are extracted from the text.
 */
tags?: Array<string> | null,
/**
 * By default, what the `embed` option gives.
 */
vector?: number[] | Float32Array | null, };

export type Search = { text: string,
/**
 * Without one, it sees only the notes that have none.
 */
scope?: string,
/**
 * Hides what occurred later. A bare date covers its day, here and in `known`.
 */
asOf?: Time,
/**
 * Hides what was recorded later.
 */
known?: Time,
/**
 * Tags to look for, besides those that the text mentions.
 */
tags?: Array<string>,
/**
 * By default, what the `embed` option gives.
 */
vector?: number[] | Float32Array,
/**
 * By default 1, 1 and 2.
 */
weights?: Partial<Lists<number>>,
/**
 * The most hits to give. By default, 24.
 */
k?: number,
/**
 * How many of the last places go to the newest matches. By default, 3.
 */
recent?: number,
/**
 * With `false`, the `answer` is left `null`. Choosing it is most of a search's work.
 */
answer?: boolean, };

/**
 * One of something for each of the three rankings.
 */
export type Lists<T> = { lexical: T, tag: T, vector: T, };

export type StoredNote = {
/**
 * In a stored recall, it is this note's for good.
 */
id: number, text: string, scope?: string, occurredAt: string, recordedAt: string, author: string | null, tags: Array<string>,
/**
 * Scaled to length 1. A hit leaves it out.
 */
vector?: Array<number>, };

export type Scored = { id: number,
/**
 * BM25, the summed rarity of the matched tags, or the cosine.
 */
score: number, };

export type Hit = {
/**
 * The sum, over the lists, of weight / (60 + rank).
 */
score: number,
/**
 * Its place in each list, from 0.
 */
ranks: Lists<number | null>,
/**
 * It has one of the places kept for the newest matches.
 */
recent: boolean,
/**
 * In a stored recall, it is this note's for good.
 */
id: number, text: string, scope?: string, occurredAt: string, recordedAt: string, author: string | null, tags: Array<string>,
/**
 * Scaled to length 1. A hit leaves it out.
 */
vector?: Array<number>, };

export type QuotedHit = {
/**
 * A short note whole, or the part of a long one that matters.
 */
quote: string,
/**
 * The sum, over the lists, of weight / (60 + rank).
 */
score: number,
/**
 * Its place in each list, from 0.
 */
ranks: Lists<number | null>,
/**
 * It has one of the places kept for the newest matches.
 */
recent: boolean,
/**
 * In a stored recall, it is this note's for good.
 */
id: number, text: string, scope?: string, occurredAt: string, recordedAt: string, author: string | null, tags: Array<string>,
/**
 * Scaled to length 1. A hit leaves it out.
 */
vector?: Array<number>, };

export type AnsweringHit = { reason: "match" | "newer" | "change" | "meaning" | "previous",
/**
 * For a `change`, the words that tell of it.
 */
cue: string | null,
/**
 * The earlier statement of the matter.
 */
replaces: QuotedHit | null,
/**
 * If not, say so, and show any `rival` too.
 */
sure: boolean, doubt: "later" | "earlier" | "weak" | null,
/**
 * A later note that may be an update, or an earlier one that may still hold.
 */
rival: QuotedHit | null,
/**
 * A short note whole, or the part of a long one that matters.
 */
quote: string,
/**
 * The sum, over the lists, of weight / (60 + rank).
 */
score: number,
/**
 * Its place in each list, from 0.
 */
ranks: Lists<number | null>,
/**
 * It has one of the places kept for the newest matches.
 */
recent: boolean,
/**
 * In a stored recall, it is this note's for good.
 */
id: number, text: string, scope?: string, occurredAt: string, recordedAt: string, author: string | null, tags: Array<string>,
/**
 * Scaled to length 1. A hit leaves it out.
 */
vector?: Array<number>, };

export type Found = {
/**
 * It need not be among `hits`, and then scores 0.
 */
answer: AnsweringHit | null, hits: Array<Hit>,
/**
 * Best first, and at most 200 each.
 */
lists: Lists<Array<Scored>>,
/**
 * How many notes of the scope passed the date filter.
 */
visible: number,
/**
 * If not, words and tags alone decided.
 */
usedVectors: boolean, };
