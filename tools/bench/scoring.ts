// Scores episodes with `palimpsest eval`, and words the results for a table.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Item {
  question_id: string;
  answer: string;
  correct: boolean;
  verdict: string;
  prompt_tokens: number;
  generated_tokens: number;
}

const FOLDER = "target/policies";
const BINARY = process.env.PALIMPSEST ?? "target/release/palimpsest";
mkdirSync(FOLDER, { recursive: true });

export const palimpsest = (...args: string[]): string => execFileSync(BINARY, args, { encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["ignore", "pipe", "inherit"] });

export const scored = (file: string, endpoint: string, ...flags: string[]): Item[] => (JSON.parse(palimpsest("eval", file, "--endpoint", endpoint, "--json", ...flags)) as { items: Item[] }).items;

/** The flags that name a model, and keep its replies for the next run. */
export const cached = (model: string): string[] => ["--model", model, "--cache", join(FOLDER, `${model}.jsonl`)];

export function saved(name: string, json: string): string {
  writeFileSync(join(FOLDER, name), json);
  return join(FOLDER, name);
}

export const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

export const right = (items: Item[]): number => items.filter((item) => item.correct).length;

/** With Wilson's 95% interval. */
export function accuracy(items: Item[]): string {
  const [k, n, z] = [right(items), items.length, 1.96];
  const [middle, half] = [k + (z * z) / 2, z * Math.sqrt((k * (n - k)) / n + (z * z) / 4)];
  return `${String(k)}/${String(n)}, ${percent(k / n)} (${((100 * (middle - half)) / (n + z * z)).toFixed(0)}–${percent((middle + half) / (n + z * z))})`;
}

export const rightOnlyIn = (items: Item[], others: Item[]): number => right(items.filter((item) => others.some((it) => it.question_id === item.question_id && !it.correct)));

export function against(items: Item[], others: Item[]): string {
  const [b, c] = [String(rightOnlyIn(items, others)), String(rightOnlyIn(others, items))];
  return `${b}:${c}, p = ${(JSON.parse(palimpsest("mcnemar", b, c, "--json")) as { p_exact: number }).p_exact.toPrecision(2)}`;
}
