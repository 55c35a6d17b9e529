// Times the binary on inputs that repeat one phrase, whose cost must follow their length.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { reply, serve } from "../site/server.ts";

const BINARY = process.env.PALIMPSEST ?? "target/release/palimpsest";
const INPUT = "target/bench/input.json";
const ROUNDS = 5;

interface Shape {
  label: string;
  sizes: [number, number];
  input: (size: number) => unknown;
  args: string[];
}

function counting(size: number): unknown {
  const said = Array.from({ length: size }, (_, n) => [{ role: "user", content: `I have read ${String(n + 1)} novels so far.` }]);
  const dates = said.map((_, n) => new Date(Date.UTC(2000, 0, 1 + n)).toISOString().slice(0, 10));
  return [{ question_id: "novels", question: "How many novels have I read?", answer: size, haystack_dates: dates, haystack_sessions: said }];
}

function shapes(endpoint: string): Shape[] {
  const policy = (name: string): Shape => ({
    label: `\`eval\` with \`${name}\`, on conversations that each update one count`,
    sizes: [300, 6000],
    input: counting,
    args: ["eval", INPUT, "--policy", name, "--endpoint", endpoint, "--model", "stand-in"],
  });
  const denials = (size: number): unknown => ({ question: "몇 명이 오나요?", gold: "3명", answer: "열두 명 아니고 세 명 ".repeat(size) });
  return [policy("ledger-rules"), policy("recall"), { label: "`grade`, on repeats of `열두 명 아니고 세 명`", sizes: [340, 3400], input: denials, args: ["grade", INPUT] }];
}

/** The median, in milliseconds. */
async function timed({ input, args }: Shape, size: number): Promise<number> {
  writeFileSync(INPUT, JSON.stringify(input(size)));
  const times = [];
  while (times.length < ROUNDS) {
    const start = performance.now();
    await promisify(execFile)(BINARY, args);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
}

export async function measureBinary(): Promise<string> {
  const completion = { choices: [{ message: { content: "1" }, finish_reason: "stop" }] };
  const model = await serve(() => reply("reply.json", JSON.stringify(completion)));
  const report = ["| The binary | Input | Time |", "|---|---|---|"];
  try {
    for (const shape of shapes(`${model.origin}/v1`)) {
      const [few, many] = shape.sizes;
      const [short, long] = [await timed(shape, few), await timed(shape, many)];
      report.push(`| ${shape.label} | ${String(few)} to ${String(many)}, ${(many / few).toFixed(0)}x | ${short.toFixed(0)} to ${long.toFixed(0)} ms, ${(long / short).toFixed(0)}x |`);
    }
  } finally {
    model.close();
  }
  return report.join("\n");
}
