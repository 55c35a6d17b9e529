// Notes and questions in everyday words: those of the note-taker's corpus, and some with one right answer.

import { readFileSync, readdirSync } from "node:fs";
import { dice } from "./workloads.ts";

const CORPUS = "training/corpus";
const START = Date.UTC(2020, 0, 1);
const HOUR = 3_600_000;

/** A note, and a question that it answers. Their other words are common in the corpus. */
const PLANTED = [
  ["My neighbour NAME keeps the spare key under the blue pot.", "Where does NAME keep the spare key?"],
  ["NAME started a new job at the city library last week.", "Where is NAME's new job?"],
  ["I paid NAME $340 to fix the kitchen window.", "How much did I pay NAME for the kitchen window?"],
  ["The weekly piano lesson with NAME is on Thursday evening.", "Which day is the piano lesson with NAME?"],
  ["My friend NAME has read 14 books so far this year.", "How many books has NAME read this year?"],
  ["NAME and the kids live in a small house in Leeds.", "Where do NAME and the kids live?"],
  ["The train to see NAME leaves at 7:40 in the morning.", "What time does the train to NAME leave in the morning?"],
  ["NAME drives an old green Volvo, a good family car.", "What car does NAME drive?"],
] as const;
const SYLLABLES = ["zo", "ka", "vu", "mi", "tho"];

export interface Notes {
  notes: { text: string; occurredAt: number }[];
  /** Each is about a made-up person, whom only the note in that `place` names. */
  planted: { question: string; place: number }[];
  /** As the corpus has them. Many notes bear on each. */
  questions: string[];
}

/** The corpus's messages in a seeded order, each as often as it takes. */
export function everydayNotes(count: number): Notes {
  const files = readdirSync(CORPUS).filter((file) => file.endsWith(".txt"));
  const text = files.sort().map((file) => readFileSync(`${CORPUS}/${file}`, "utf8")).join("\n");
  const roll = dice();
  const sample = (pattern: RegExp, length: number): string[] => {
    const lines = text.match(pattern) ?? [];
    return Array.from({ length }, () => lines[roll(lines.length)] ?? "");
  };
  const texts = sample(/(?<=^> ).+/gm, count);
  const names = SYLLABLES.flatMap((a) => SYLLABLES.flatMap((b) => SYLLABLES.map((c) => `Ar${a}${b}${c}n`)));
  const planted = names.map((name, at) => {
    const [[note, question] = PLANTED[0], place] = [PLANTED[at % PLANTED.length], Math.floor((count * at) / names.length)];
    texts[place] = note.replace("NAME", name);
    return { question: question.replace("NAME", name), place };
  });
  return { notes: texts.map((text, at) => ({ text, occurredAt: START + (at * HOUR) / 2 })), planted, questions: sample(/(?<=^\? [a-z] ).+/gm, names.length) };
}
