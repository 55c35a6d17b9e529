// Recall beside MiniSearch, in Node. They stem and weigh words differently, so their rankings are not
// equal. Both must put first the one note that a planted question is about.

import MiniSearch from "minisearch";
import { checkEqual, middle, timed } from "./comparing.ts";
import { loadApi } from "./node-api.ts";
import { everydayNotes, type Notes } from "./notes.ts";

const NOTES = 100_000;
const ROUNDS = 5;
/** As many as recall gives. */
const HITS = 24;

/** Recall's. Without them, MiniSearch would score most notes for each question. */
const STOP_WORDS = new Set(
  `a about also am an and any are aren as at be because been being but by can could couldn d did didn do does doesn doing don for from had hadn has
  hasn have haven having he her here hers him his how i if in into is isn it its just ll m me my myself no nor not of on or our ours re s she should
  shouldn so some such t than that the their theirs them then there these they this those to too us ve very was wasn we were weren what when where
  which while who whom whose why with would wouldn you your yours`.split(/\s+/),
);

interface Index {
  add(notes: Notes["notes"]): unknown;
  /** The texts of the best notes by BM25, best first. */
  search(question: string): string[] | Promise<string[]>;
  close(): unknown;
}

/** A search also ranks by tags, and fuses the rankings. For an `answer`, it reads the likeliest notes too. */
async function ours(answer: boolean): Promise<Index> {
  const recall = await (await loadApi()).Recall.open();
  let added: Notes["notes"] = [];
  return {
    add: (notes) => recall.add((added = notes)),
    search: async (question) => (await recall.search({ text: question, answer })).lists.lexical.slice(0, HITS).map(({ id }) => added[id]?.text ?? ""),
    close: () => recall.close(),
  };
}

/** With no stemming, prefixes, fuzzy matches or stored fields, each of which would slow it. */
function theirs(): Index {
  const processTerm = (term: string): string | null => {
    const lower = term.toLowerCase();
    return STOP_WORDS.has(lower) ? null : lower;
  };
  const index = new MiniSearch({ fields: ["text"], processTerm });
  let added: Notes["notes"] = [];
  return {
    add(notes) {
      index.addAll((added = notes).map(({ text }, id) => ({ id, text })));
    },
    search: (question) => index.search(question).slice(0, HITS).map(({ id }) => added[id as number]?.text ?? ""),
    close: () => undefined,
  };
}

async function runOnce(index: Index, { notes, planted, questions }: Notes): Promise<{ times: number[]; firsts: (string | undefined)[]; found: string[][] }> {
  const searchAll = async (asked: string[]): Promise<string[][]> => {
    const found = [];
    for (const question of asked) found.push(await index.search(question));
    return found;
  };
  const [indexing] = await timed(() => index.add(notes));
  const [seeking, sought] = await timed(() => searchAll(planted.map(({ question }) => question)));
  const [asking, found] = await timed(() => searchAll(questions));
  await index.close();
  return { times: [indexing, seeking / planted.length, asking / questions.length], firsts: sought.map(([first]) => first), found };
}

export async function measureRecall(): Promise<string> {
  const given = everydayNotes(NOTES);
  const [own, answering, peer]: [number[][], number[][], number[][]] = [[], [], []];
  let agreed = 0;
  while (own.length < ROUNDS) {
    const [mine, other] = [await runOnce(await ours(false), given), await runOnce(theirs(), given)];
    checkEqual("MiniSearch", other.firsts, mine.firsts);
    checkEqual("the planted notes", given.planted.map(({ place }) => given.notes[place]?.text), mine.firsts);
    agreed = other.found.filter(([first = ""], at) => mine.found[at]?.includes(first)).length;
    own.push(mine.times);
    answering.push((await runOnce(await ours(true), given)).times);
    peer.push(other.times);
  }
  const row = (label: string, at: number, ours: number[][]): string => {
    const [a = NaN, b = NaN] = [ours, peer].map((rounds) => middle(rounds.map((times) => times[at] ?? NaN)));
    return `| ${label} | ${a.toFixed(at ? 1 : 0)} ms | ${b.toFixed(at ? 1 : 0)} ms | ${(b / a).toFixed(1)}x |`;
  };
  const searches = ["a planted question", "a question from the corpus"].flatMap((label, at) => [row(`${label}, \`answer: false\``, at + 1, own), row("the same, with its `answer`", at + 1, answering)]);
  const rows = [row("indexing", 0, own), ...searches];
  const agreement = `MiniSearch's first note is among recall's first ${String(HITS)} for ${String(agreed)} of the corpus's ${String(given.questions.length)} questions.`;
  return ["| 100,000 notes | Palimpsest | MiniSearch | Ratio |", "|---|---|---|---|", ...rows, "", agreement].join("\n");
}
