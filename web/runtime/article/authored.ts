// Reads what an author may put around a scenario: a list of `cases`, or a `$schema` for their editor.

import { bytesOf } from "../loader/bytes.ts";
import { Failure } from "../loader/failure.ts";

export type Localized = string | { en?: string; ko?: string };

export interface Case {
  label: Localized;
  scenario: Uint8Array;
  source: Localized | undefined;
}

export interface Authored {
  /** `undefined` with cases, which are opened once the widget runs. */
  scenario: Uint8Array | undefined;
  cases: Case[];
}

export const inLanguage = (text: Localized, lang: string): string => (typeof text === "string" ? text : ((lang === "ko" ? text.ko : text.en) ?? text.en ?? text.ko ?? ""));

export const caseFailure = (at: number, english: string, korean: string): Failure => new Failure(`Case ${String(at + 1)}: ${english}`, `${String(at + 1)}번째 사례: ${korean}`);

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null && !Array.isArray(value);

function isLocalized(value: unknown): value is Localized {
  const texts = isObject(value) ? Object.entries(value).map(([lang, text]) => ["en", "ko"].includes(lang) && text) : [value];
  return texts.length > 0 && texts.every((text) => typeof text === "string" && text.trim() !== "");
}

function readCase(given: unknown, at: number): Case {
  const { label, scenario, source, ...rest } = isObject(given) ? given : {};
  const [unknown] = Object.keys(rest);
  if (unknown) throw caseFailure(at, `there is no field “${unknown}”. Use label, scenario and source.`, `“${unknown}” 필드는 없습니다. label, scenario, source를 쓰세요.`);
  if (!isLocalized(label)) throw caseFailure(at, "its label must be text, or {en, ko}.", "label은 텍스트 또는 {en, ko}여야 합니다.");
  const credit = source === null || source === "" ? undefined : source;
  if (credit !== undefined && !isLocalized(credit)) throw caseFailure(at, "its source must be text, or {en, ko}.", "source는 텍스트 또는 {en, ko}여야 합니다.");
  if (scenario === undefined || scenario === null) throw caseFailure(at, "it has no scenario.", "scenario가 없습니다.");
  return { label, source: credit, scenario: bytesOf(typeof scenario === "string" ? scenario : JSON.stringify(scenario)) };
}

/** `undefined` if the text only happens to hold those words. */
export function readAuthored(text: string): Authored | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    if (!/^\s*\{\s*"(cases|\$schema)"/.test(text)) return undefined;
    const cause = (error as Error).message;
    throw new Failure(`The scenario cannot be read: ${cause}.`, `시나리오를 읽을 수 없습니다: ${cause}.`);
  }
  if (!isObject(parsed)) return undefined;
  const { $schema, cases, ...fields } = parsed;
  if (!Array.isArray(cases)) return $schema === undefined ? undefined : { scenario: bytesOf(JSON.stringify({ ...fields, cases })), cases: [] };
  const [stray] = Object.keys(fields);
  if (stray) throw new Failure(`“${stray}” stands beside the cases. Put it in a case’s scenario.`, `“${stray}” 필드가 cases 바깥에 있습니다. 각 사례의 scenario 안에 넣으세요.`);
  if (cases.length === 0) throw new Failure("The list of cases is empty.", "cases 목록이 비어 있습니다.");
  return { scenario: undefined, cases: cases.map(readCase) };
}
