// The operators, judge, provenance and verdicts widgets.

import pairs from "../../web/widgets/judge/presets/pairs.json" with { type: "json" };
import { expect, press, state, test } from "./support/fixtures.ts";

test("operators: one contradiction comes out four ways, and follows every edit", async ({ embed }) => {
  const widget = await embed("operators");
  const winners = widget.locator(".way .winner");
  await expect(winners).toHaveText(["amoxicillin", "penicillin", "penicillin"]);
  await press(widget, "Replace");
  await expect(widget.locator(".sentence")).toHaveText("The operators disagree: 2 for penicillin, 2 for amoxicillin.");
  await widget.getByLabel("Confidence").last().fill("0.95");
  await widget.getByLabel("Source").first().fill("a rumour");
  await expect(winners).toHaveText(["amoxicillin", "amoxicillin", "amoxicillin"]);
  await widget.getByLabel("Value").first().fill("");
  await expect(widget.locator(".sentence")).toHaveText("The fact on file needs a value.");
});

test("operators: a pipeline passes ties on, and needs the join of its levels", async ({ embed }) => {
  const widget = await embed("operators", 'preset="late-letter"');
  await expect(widget.locator(".piped")).toHaveText("SeoulRule 1: the later start.");
  await expect(widget.locator(".lattice small")).toHaveText([9, 16, 4, 9, 1, 4].map((count) => `covers ${count} of 16`));
  await press(widget, "2 · Per-rule ✕");
  await press(widget, "+ Await confirmation");
  await expect(widget.locator(".lattice .join span")).toHaveText("snapshot + callback");
  await expect(widget.locator(".lattice .refused")).toHaveCount(4);
  await expect(widget.locator(".piped")).toContainText("pending");
});

test("judge: there are 36 pairs, in four kinds", () => {
  expect(Object.values(pairs.reduce((counts, { kind }) => ({ ...counts, [kind]: (counts[kind] ?? 0) + 1 }), {}))).toEqual([8, 12, 10, 6]);
});

test("judge: replays differ about as the formula says, until the log is on", async ({ embed }) => {
  const widget = await embed("judge", state({ asked: 1000 }));
  await expect(widget.locator(".detail")).toContainText("2p(1 − p) = 42%");
  const measured = Number(/(\d+)%/.exec(await widget.locator(".sentence").textContent())[1]);
  expect(Math.abs(measured - 42)).toBeLessThan(8);
  await widget.getByRole("switch", { name: "Keyed judge log" }).click();
  await expect(widget.locator(".sentence")).toHaveText("With the log, 0% of replays differ. The judge was called for 1 of 1000 verdicts.");
});

test("judge: the log leaves the order's fault, and canonical order removes it", async ({ embed }) => {
  const widget = await embed("judge", state({ chances: [0, 0, 0, 0], lean: 1, log: true, asked: 5 }));
  await press(widget, "⇅ Swap the order");
  await expect(widget.locator(".sentence")).toContainText("the two orders disagree");
  await widget.getByRole("switch", { name: "Canonical order" }).click();
  await expect(widget.locator(".sentence")).toContainText("called for 1 of 10 verdicts");

  const table = (await embed("judge")).locator("tbody tr");
  const removed = await table.evaluateAll((rows) => rows.map((row) => [1, 2].map((at) => row.cells[at].textContent === "0 of 36")));
  expect(removed).toEqual([[false, false], [true, false], [false, true], [true, true]]);
});

test("provenance: a belief stands, falls and returns", async ({ embed }) => {
  const widget = await embed("provenance");
  const sentence = widget.locator(".sentence");
  await expect(sentence).toHaveText("Without x2, amoxicillin still stands, on x4.");
  await expect(widget.locator(".trust")).toContainText(/1\.71, which is no probability.* 0\.90/);
  await widget.getByRole("switch", { name: "x4" }).click();
  await expect(sentence).toHaveText("Without x4, amoxicillin falls, and penicillin comes back.");
  await expect(widget.locator(".beliefs .chip")).toHaveText(["amoxicillin", "amoxicillin", "penicillin"]);
  await press(widget, "Boolean");
  await expect(widget.locator(".fact .chip")).toHaveText(["displaced", "believed"]);
  await press(widget, "Multilinear");
  await widget.getByLabel("Rests on").last().fill("x4 + (x5");
  await expect(widget.getByRole("alert")).toContainText("Character 9: a bracket");
  await widget.getByLabel("Rests on").last().fill("x4 + x5");
  await expect(sentence).toHaveText("Without x4, amoxicillin still stands, on x5.");
});

test("provenance: only the multi-degree carrier can lose one occurrence", async ({ embed }) => {
  const widget = await embed("provenance", 'preset="twice"');
  await widget.getByRole("button", { name: "one use" }).last().click();
  await expect(widget.locator(".sentence")).toHaveText("One use of x4 is gone, and Busan stands on x4.");
  await press(widget, "Multilinear");
  await expect(widget.locator(".sentence")).toContainText("does not count how often x4");
});

test("verdicts: the table is the reported one, marked so, and a cell opens its grounds and caveats", async ({ embed }) => {
  const widget = await embed("verdicts");
  const cells = (await widget.locator(".claims button").allTextContents()).join(" ").replaceAll(" / ", "");
  expect(cells).toBe("–– –– AA AA AA AA A– AX AA AA –– AA A– –– AA –– AA AA –– A– AA –– AA AA –– AA AA AA AA –– XX XX XX XX XX XX");
  await expect(widget.locator(".reported")).toContainText("We have not tested any of these systems");
  await press(widget, /^Letta, Code run, N3/);
  await expect(widget.locator(".opened")).toContainText(/order of entries.*do keep old values/);
  await expect(widget.locator(".opened")).not.toContainText("Zep");
});
