// Runs in the browser tab. The two sides take turns, so that a drift in the machine's speed hits both.

import { Wllama } from "@wllama/wllama";
import type { load } from "../../web/runtime/model/model.ts";
import type { Request } from "../../web/runtime/model/types.ts";

const ROUNDS = 4;
const RUN = {
  version: 1,
  settings: { policy: "rewrite", budget: 70 },
  chats: ["I have planted 14 heritage apple saplings along the northern fence so far.", "I have 20 apple saplings now."].map((user) => ({ turns: [{ user }] })),
  questions: [{ question: "How many apple saplings do I have?", gold: "20", stale: ["14"] }],
};

/** See agent.ts. */
declare const spy: { load: typeof load; requests: Request[]; replies: string[] };

type Widget = HTMLElement & { scenario: string };

async function until<T>(find: () => T | undefined | false): Promise<T> {
  for (const start = performance.now(); performance.now() - start < 120_000; ) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`Still waiting for ${String(find)}`);
}

async function mount(): Promise<Widget> {
  const widget = document.createElement("palimpsest-agent") as Widget;
  widget.scenario = JSON.stringify(RUN);
  document.body.replaceChildren(widget);
  await until(() => widget.dataset.state === "ready");
  return widget;
}

/** From the press of the button until the answer is in the widget's run, drawing included. */
async function timeWidget(): Promise<number> {
  const widget = await mount();
  const isRun = (button: HTMLButtonElement): boolean => button.textContent === "Run" && !button.disabled;
  const button = await until(() => spy.replies.length === spy.requests.length && [...(widget.shadowRoot?.querySelectorAll("button") ?? [])].find(isRun));
  [spy.requests, spy.replies] = [[], []];
  const isAnswered = (): unknown => (JSON.parse(widget.scenario) as { runs: { questions: { reply?: unknown }[] }[] }).runs[0]?.questions[0]?.reply;
  const start = performance.now();
  button.click();
  await until(() => spy.replies.length > RUN.chats.length && isAnswered());
  return performance.now() - start;
}

async function timeBare(wllama: Wllama): Promise<number> {
  const [start, replies] = [performance.now(), [] as string[]];
  for (const request of spy.requests) {
    const { choices } = await wllama.createChatCompletion({ ...request, temperature: 0, cache_prompt: true });
    replies.push(choices[0]?.message.content ?? "");
  }
  if (replies.join("\n") !== spy.replies.join("\n")) throw new Error(`The replies differ: ${JSON.stringify([replies, spy.replies])}`);
  return performance.now() - start;
}

export async function measure(): Promise<string> {
  const weights = new File([await (await fetch("/model.gguf")).blob()], "model.gguf");
  await mount();
  await spy.load({ kind: "file", file: weights }, "cpu");
  // The widget begins by timing one short call.
  await until(() => spy.replies.length > 0);
  const wllama = new Wllama({ default: `${location.origin}/node_modules/@wllama/wllama/esm/wasm/wllama.wasm` });
  // The same batches and the same first call, or rounding would make the replies differ.
  await wllama.loadModel([weights], { n_ctx: 4096, n_gpu_layers: 0, n_parallel: 1, n_batch: 128, warmup: false });
  await timeBare(wllama);

  const rows = ["| Agent loop | Palimpsest | Bare wllama | Slower by |", "|---|---|---|---|"];
  const row = (label: string, ours: number, bare: number): number =>
    rows.push(`| ${label} | ${(ours / 1000).toFixed(2)} s | ${(bare / 1000).toFixed(2)} s | ${(100 * (ours / bare - 1)).toFixed(1)}% |`);
  const total = { ours: 0, bare: 0 };
  for (let round = 1; round <= ROUNDS; round++) {
    const [ours, bare] = [await timeWidget(), await timeBare(wllama)];
    row(`round ${String(round)}, ${String(spy.requests.length)} calls`, ours, bare);
    total.ours += ours;
    total.bare += bare;
  }
  row("all", total.ours, total.bare);
  return rows.join("\n");
}
