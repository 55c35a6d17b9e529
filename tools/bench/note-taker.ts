// Scores `ledger-tuned` at each stage of its training: prints the model card's tables, and rewrites
// the scores that the `training` widget shows.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { accuracy, against, cached, type Item, palimpsest, right, rightOnlyIn, saved, scored } from "./scoring.ts";

const [data, base, beforeGrpo, noteTaker] = process.argv.slice(2);
if (!data || !base || !beforeGrpo || !noteTaker) throw new Error("usage: cargo xtask note-taker LONGMEMEVAL_FOLDER UNTRAINED_ENDPOINT SUPERVISED_ENDPOINT GRPO_ENDPOINT");
/** `rewrite` takes half a minute for a question, so only every so many are timed. */
const TIMED_STRIDE = 13;
/** And a padded one takes a minute or two. */
const PADDED_STRIDE = 4;

const TUNED = ["--policy", "ledger-tuned"];
const updates = join(data, "knowledge-update.json");

function part(name: string, file: string, takes: (id: string, place: number) => boolean): string {
  const episodes = JSON.parse(readFileSync(file, "utf8")) as { question_id: string }[];
  return saved(`${name}.json`, JSON.stringify(episodes.filter((episode, place) => takes(episode.question_id, place))));
}

const pastes = (kind: string): string => part(kind, "training/development/pastes.json", (id) => id.startsWith(kind));
const sets = [
  { en: "The notepad’s stories", ko: "메모장 게임의 이야기", file: saved("stories.json", palimpsest("episodes", "--stories")) },
  { en: "Short pastes with a change", ko: "변화가 있는 짧은 글", file: pastes("change") },
  { en: "Short pastes with a false alarm", ko: "바뀐 듯 보이기만 하는 짧은 글", file: pastes("kept") },
];

console.log("| Questions | Untrained | Supervised | McNemar | After GRPO | McNemar |\n|---|---|---|---|---|---|");
const scores = sets.map(({ en, ko, file }) => {
  const stage = (name: string, endpoint: string): Item[] => scored(file, endpoint, ...TUNED, ...cached(name));
  const [untrained, supervised, grpo] = [stage("untrained", base), stage("supervised", beforeGrpo), stage("grpo", noteTaker)];
  console.log(`| ${[en, accuracy(untrained), accuracy(supervised), against(supervised, untrained), accuracy(grpo), against(grpo, supervised)].join(" | ")} |`);
  return { en, ko, questions: grpo.length, untrained: right(untrained), supervised: right(supervised), gained: rightOnlyIn(grpo, supervised), lost: rightOnlyIn(supervised, grpo) };
});
writeFileSync("models/notes/scores.json", `${JSON.stringify(scores, null, 2)}\n`);

// The untrained model fills every reply to its limit, which would take most of an hour here.
const [before, after] = [scored(updates, beforeGrpo, ...TUNED, ...cached("supervised")), scored(updates, noteTaker, ...TUNED, ...cached("grpo"))];
console.log(`| LongMemEval, knowledge updates | not run | ${accuracy(before)} | | ${accuracy(after)} | ${against(after, before)} |`);

const unseenPastes = (kind: string): string => part(`unseen-${kind}`, "training/development/unseen-pastes.json", (id) => id.startsWith(kind));
// `training/corpus/borrowed/fillers.labels` leaves out every fourth filler.
const fillers = part("unlabelled-fillers", join(data, "fillers.json"), (_, place) => place % 4 === 3);
const compared = [
  ["Unseen pastes with a change", unseenPastes("change"), []],
  ["Unseen pastes with a false alarm", unseenPastes("kept"), []],
  ["Unseen long conversations", "training/development/unseen-conversations.json", []],
  ["LongMemEval, padded to 48", part("padded", updates, (_, place) => place % PADDED_STRIDE === 0), ["--pad", "48", "--fillers", fillers]],
  ["Generated, in Korean", saved("korean.json", palimpsest("episodes", "--lang", "ko", "--count", "20", "--seed", "1000")), []],
] as const;
console.log("\n| Questions | `ledger-tuned` | `ledger-rules` | `recall` |\n|---|---|---|---|");
for (const [name, file, flags] of compared) {
  const others = ["ledger-rules", "recall"].map((policy) => scored(file, base, "--policy", policy, ...flags, ...cached("untrained")));
  console.log(`| ${[name, ...[scored(file, noteTaker, ...TUNED, ...flags, ...cached("grpo")), ...others].map(accuracy)].join(" | ")} |`);
}

const timed = part("timed", updates, (_, place) => place % TIMED_STRIDE === 0);
console.log("\n| Policy | Model | Seconds |\n|---|---|---|");
for (const [model, endpoint, flags] of [["note-taker", noteTaker, TUNED], ["untrained", base, ["--policy", "rewrite", "--paper-prompt"]]] as const) {
  const start = performance.now();
  scored(timed, endpoint, "--model", model, ...flags);
  console.log(`| ${flags[1]} | ${model} | ${((performance.now() - start) / 1000).toFixed(0)} |`);
}
