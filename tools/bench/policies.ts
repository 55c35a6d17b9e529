// Runs each memory policy with `palimpsest eval`, and prints the tables of docs/policies.md.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { accuracy, against, cached, type Item, palimpsest, percent, saved, scored } from "./scoring.ts";

interface Episode {
  question_id: string;
  haystack_sessions: { role: string; content: string; has_answer?: boolean }[][];
}

const [data, endpoint, embeddings] = process.argv.slice(2);
if (!data || !endpoint) throw new Error("usage: cargo xtask policies LONGMEMEVAL_FOLDER ENDPOINT [MINILM_FOLDER]");
/** `full` and `rewrite` read every word, which is slow, so they get only the shortest items. */
const SUBSET = 12;

const evaluate = (file: string, policy: string[], ...more: string[]): Item[] => scored(file, endpoint, "--policy", ...policy, ...cached("SmolLM2-360M-Instruct"), ...more);

const updates = join(data, "knowledge-update.json");
const episodes = JSON.parse(readFileSync(updates, "utf8")) as Episode[];
const size = (episode: Episode): number => episode.haystack_sessions.flat().reduce((sum, turn) => sum + turn.content.length, 0);
const shortest = [...episodes].sort((a, b) => size(a) - size(b)).slice(0, SUBSET);

/** The file names no old values, so: a wrong answer with a number or name of the earlier evidence that the later lacks. */
function isStale({ question_id, answer, correct, verdict }: Item): boolean {
  const marks = (text: string): string[] => text.match(/\d[\d,:.]*\d|\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twice)\b|(?<=[a-z] )[A-Z][a-z]+/g) ?? [];
  const sessions = episodes.find((episode) => episode.question_id === question_id)?.haystack_sessions ?? [];
  const [earlier = [], later = []] = sessions.map((turns) => turns.filter((turn) => turn.has_answer).flatMap((turn) => marks(turn.content)));
  return verdict === "stale" || (!correct && marks(`a ${answer}`).some((mark) => earlier.includes(mark) && !later.includes(mark)));
}

const kept = [["ledger-rules"], ["ledger"], ["recall"], ...(embeddings ? [["recall", "--embeddings", embeddings]] : [])];
const label = (policy: string[]): string => `\`${policy[0] ?? ""}\`${policy.length > 1 ? " with MiniLM" : ""}`;
const padding = ["--pad", "48", "--fillers", join(data, "fillers.json")];
const subset = saved("shortest.json", JSON.stringify(shortest));
const runs: [string[], string, Item[]][] = [
  ...[["empty"], ...kept].map((policy): [string[], string, Item[]] => [policy, "2", evaluate(updates, policy)]),
  ...kept.map((policy): [string[], string, Item[]] => [policy, "48", evaluate(updates, policy, ...padding)]),
  ...[["ledger"], ["recall"], ["rewrite"], ["full"], ["recurrent"], ["gated"]].map((policy): [string[], string, Item[]] => [policy, "2, subset", evaluate(subset, policy)]),
];
const find = (name: string, length: string): Item[] => runs.find((run) => run[0][0] === name && run[1] === length)?.[2] ?? [];

console.log("| Policy | Conversations | Right (95% interval) | Stale | Missing | Prompt tokens | Generated | Against | McNemar |\n|---|---|---|---|---|---|---|---|---|");
for (const [policy, length, items] of runs) {
  const mean = (count: (item: Item) => number | boolean): number => items.reduce((sum, item) => sum + Number(count(item)), 0) / items.length;
  const rival = length.includes("subset") ? "rewrite" : policy[0] === "ledger-rules" && length === "2" ? "empty" : "ledger-rules";
  const test = [rival, "empty"].includes(policy[0] ?? "") ? ["", ""] : [`\`${rival}\``, against(items, find(rival, length))];
  const rates = [percent(mean(isStale)), percent(mean((item) => item.verdict === "missing"))];
  console.log(`| ${[label(policy), length, accuracy(items), ...rates, mean((item) => item.prompt_tokens).toFixed(0), mean((item) => item.generated_tokens).toFixed(0), ...test].join(" | ")} |`);
}

const others = [saved("generated.json", palimpsest("episodes", "--count", "40", "--seed", "1000")), join(data, "single-session.json"), saved("stories.json", palimpsest("episodes", "--stories"))];
console.log("\n| Policy | Generated episodes | Single-session items | Written stories |\n|---|---|---|---|");
for (const policy of kept) console.log(`| ${[label(policy), ...others.map((file) => accuracy(evaluate(file, policy)))].join(" | ")} |`);
