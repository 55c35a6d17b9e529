// Makes a bundle small. gzip looks back only 32 KB, so it pays to put functions that are alike side by side.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { CODE_SECTION, CUSTOM_SECTION, readNumber, sectionsOf, sized, writeNumber } from "./wasm-sections.ts";

const OPTIMISE = ["-Oz", "--one-caller-inline-max-function-size=30", "--low-memory-unused", "--zero-filled-memory", "-Oz"];
/** What rustc may emit for wasm32-unknown-unknown. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];
/** Functions are alike when they share runs of this many bytes. */
const RUN = 6;
/** How many bytes back a function is compared. */
const WINDOW = 6000;

interface Body {
  index: number;
  size: number;
  runs: Set<number>;
  /** How many of its runs are in the window. */
  shared: number;
}

/** Returns false if wasm-opt is not installed. */
export function shrink(from: string, to: string): boolean {
  if (!wasmOpt([...OPTIMISE, from, "-o", to])) return false;
  const wasm = readFileSync(to);
  // wasm-opt can sort only by name, so each function is named after its place.
  writeFileSync(to, Buffer.concat([wasm, nameSection(alikeOrder(bodiesOf(wasm)))]));
  return wasmOpt(["--reorder-functions-by-name", to, "-o", to]);
}

function wasmOpt(args: string[]): boolean {
  const result = spawnSync("wasm-opt", ["--strip-debug", ...FEATURES.map((feature) => `--enable-${feature}`), ...args], { stdio: "inherit" });
  if (!result.error && result.status !== 0) throw new Error(`wasm-opt ${args.join(" ")} failed`);
  return !result.error;
}

function bodiesOf(wasm: Buffer<ArrayBuffer>): Body[] {
  const code = sectionsOf(wasm).find(({ id }) => id === CODE_SECTION)?.content ?? Buffer.of(0);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function").length;
  const bodies: Body[] = [];
  for (let [, at] = readNumber(code, 0); at < code.length; ) {
    const [size, start] = readNumber(code, at);
    const runs = new Set(Array.from({ length: Math.max(0, size - RUN + 1) }, (_, offset) => code.readUIntLE(start + offset, RUN)));
    bodies.push({ index: imported + bodies.length, size, runs, shared: 0 });
    at = start + size;
  }
  return bodies;
}

/** Always takes next the function that has most in common with the last few. */
function alikeOrder(bodies: Body[]): Body[] {
  const runs = new Map<number, { holders: Body[]; inWindow: number }>();
  for (const body of bodies) {
    for (const run of body.runs) {
      const known = runs.get(run) ?? { holders: [], inWindow: 0 };
      known.holders.push(body);
      runs.set(run, known);
    }
  }
  let windowSize = 0;
  const slide = (body: Body, change: 1 | -1): void => {
    windowSize += change * body.size;
    for (const run of body.runs) {
      const known = runs.get(run);
      if (known && (known.inWindow += change) === Math.max(change, 0)) known.holders.forEach((holder) => (holder.shared += change));
    }
  };
  const likeness = (body: Body): number => body.shared / (body.runs.size + 8);
  const [left, order, window]: [Body[], Body[], Body[]] = [[...bodies], [], []];
  while (left.length > 0) {
    const next = left.reduce((best, body) => (likeness(body) > likeness(best) ? body : best));
    left.splice(left.indexOf(next), 1);
    order.push(next);
    window.push(next);
    slide(next, 1);
    while (windowSize > WINDOW && window.length > 1) for (const oldest of window.splice(0, 1)) slide(oldest, -1);
  }
  return order;
}

function nameSection(order: Body[]): Buffer {
  const named = order.map(({ index }, place) => ({ index, name: `f${String(place).padStart(6, "0")}` })).sort((a, b) => a.index - b.index);
  const names = named.flatMap(({ index, name }) => [writeNumber(index), sized(Buffer.from(name))]);
  const functionNames = [Buffer.of(1), sized(writeNumber(named.length), ...names)];
  return Buffer.concat([Buffer.of(CUSTOM_SECTION), sized(sized(Buffer.from("name")), ...functionNames)]);
}
