// The `show` and `hide` attributes.

import { Failure } from "./failure.ts";

/** Every widget gives its parts these names. */
export const PARTS = ["sentence", "explanation", "picture", "credit", "main-control", "examples", "controls", "details", "files", "share", "link"];

export interface Choice {
  /** Empty for all. */
  shown: string[];
  hidden: string[];
}

export function choiceOf(element: Element): Choice {
  const [shown = [], hidden = []] = ["show", "hide"].map((name): string[] => element.getAttribute(name)?.toLowerCase().match(/[\w-]+/g) ?? []);
  return { shown, hidden };
}

export const keeps = ({ shown, hidden }: Choice, part: string): boolean => !hidden.includes(part) && (shown.length === 0 || shown.includes(part));

export function checkChoice({ shown }: Choice, ownParts: readonly string[]): void {
  const known = [...PARTS, ...ownParts];
  const [unknown, allowed] = [shown.find((name) => !known.includes(name)), known.join(", ")];
  if (unknown) throw new Failure(`There is no part “${unknown}”. Use any of: ${allowed}.`, `“${unknown}”이라는 부분은 없습니다. 다음 중에서 고르세요: ${allowed}.`);
}

export function choiceStyles({ shown, hidden }: Choice): string {
  const anyOf = (names: string[]): string => `:is(${names.map((name) => `[part~="${name}"]`).join()})`;
  // A figure is never shown without its source, and a fault is never out of sight.
  const kept = `:is(${anyOf([...shown, "credit"])}, [role="alert"])`;
  const gone = [anyOf(hidden), `.ruled:not(:has(> :not(${anyOf(hidden)}))):has(> *)`, ...(shown.length > 0 ? [`:not(${kept}, ${kept} *, :has(${kept}))`] : [])];
  return `.palimpsest :is(${gone.join()}) { display: none !important; }`;
}
