// Times the retraction and the erasure of one source, among many on one key.

import type * as Api from "../../js/memory.ts";

const SIZES = [4000, 40_000];
const MINUTE = 60_000;

/** The nth write of each history. */
const HISTORIES: Record<string, (n: number) => Partial<Api.Claim> & { object: string }> = {
  "confirmations of one value": () => ({ object: "tea", validFrom: 0 }),
  "changes, in order": (n) => ({ object: `drink ${String(n)}`, validFrom: n * MINUTE }),
  "confirmations and rivals, under a rule": (n) => ({ object: n % 2 ? `drink ${String(n)}` : "tea", validFrom: 0, strategy: "per-rule" }),
  "judged rivals from one start": (n) => ({ object: `drink ${String(n).padStart(6, "0")}`, validFrom: 0, strategy: "judge" }),
};

/** Milliseconds for each of the two. */
async function timed({ Memory }: typeof Api, write: (typeof HISTORIES)[string], size: number): Promise<number[]> {
  const memory = await Memory.open({ strategy: "last-writer-wins", judge: ({ candidates }) => candidates[1] ?? null });
  await memory.setPolicy([{ prefer: { authority: ["source 0"] } }]);
  for (let n = 0; n < size; n++) await memory.write({ subject: "Mina", predicate: "drink", source: `source ${String(n)}`, ...write(n) });
  const times = [];
  for (const takeBack of [() => memory.retractSource("source 1"), () => memory.erase({ source: "source 2" })]) {
    const start = performance.now();
    if ((await takeBack()).writes !== 1) throw new Error("Nothing was taken back.");
    times.push(performance.now() - start);
  }
  await memory.close();
  return times;
}

export async function retraction(): Promise<string[]> {
  const api = (await import(`${location.origin}/dist/embed/memory.js`)) as typeof Api;
  const report = [`| One key, ${SIZES.join(" to ")} sources | retractSource | erase |`, "|---|---|---|"];
  for (const [label, write] of Object.entries(HISTORIES)) {
    const runs: number[][] = [];
    for (const size of SIZES) runs.push(await timed(api, write, size));
    const growth = (at: number): string => {
      const [small = NaN, large = NaN] = runs.map((times) => times[at]);
      return `${small.toFixed(0)} to ${large.toFixed(0)} ms, ${(large / small).toFixed(0)}x`;
    };
    report.push(`| ${label} | ${growth(0)} | ${growth(1)} |`);
  }
  return report;
}
