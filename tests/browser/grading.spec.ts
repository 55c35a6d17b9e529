// The grader and McNemar widgets.

import { readFile } from "node:fs/promises";
import examples from "../../web/widgets/grader/presets/examples.json" with { type: "json" };
import reported from "../../web/widgets/mcnemar/presets/reported.json" with { type: "json" };
import { expect, press, state, test } from "./support/fixtures.ts";

test("grader: opens on a disagreement, and follows every edit", async ({ embed }) => {
  const widget = await embed("grader");
  const verdicts = widget.locator(".verdict");
  await expect(verdicts).toHaveText(["✓ Accepts", "✕ Stale"]);
  await expect(widget.locator(".why").first()).toContainText("2 of 3");
  await widget.getByLabel("Answer to grade").fill("It was 7 pm, now six o'clock");
  await expect(verdicts).toHaveText(["✕ Rejects", "✓ Correct"]);
  await expect(widget.locator(".card").last().locator(".chip")).toHaveText(["19:00 · not the final word", "6:00 · right value"]);
  await widget.getByLabel("Right answer").fill("");
  await expect(widget.locator(".sentence")).toContainText("Type the right answer");
  await press(widget, "Reset");
  await expect(verdicts).toHaveText(["✓ Accepts", "✕ Stale"]);
});

for (const lang of ["en", "ko"]) {
  test(`grader: the examples show who is fooled (${lang})`, async ({ embed }) => {
    const widget = await embed("grader", "", { lang });
    const right = ["spelled", "digits", "frequency", "unanswerable", "change"];
    for (const { name, label } of examples) {
      await press(widget, label[lang]);
      await expect(widget.getByRole("button", { pressed: true })).toHaveText(label[lang]);
      const marks = name === "change" ? [/✓/, /✓/] : right.includes(name) ? [/✕/, /✓/] : [/✓/, /✕/];
      await expect(widget.locator(".verdict"), name).toHaveText(marks);
    }
  });
}

test("grader: a change of language keeps what the reader typed", async ({ embed }) => {
  const widget = await embed("grader", 'preset="hedge"');
  await widget.getByLabel("Answer to grade").fill("Lisbon");
  await widget.evaluate((element) => element.setAttribute("lang", "ko"));
  await expect(widget.getByLabel("채점할 답")).toHaveValue("Lisbon");
});

test("mcnemar: a report is labelled until its counts are changed", async ({ embed }) => {
  const widget = await embed("mcnemar");
  await expect(widget.locator(".p")).toHaveText(["0.0026", "0.00351"]);
  await expect(widget.locator(".dots i")).toHaveCount(78);
  await expect(widget.locator(".first i")).toHaveCount(19);
  await expect(widget.locator(".reported")).toContainText("arXiv 2606.27472");
  await widget.getByLabel("Only the second right").fill("18");
  await expect(widget.locator(".sentence")).toContainText("19 to 18, which chance could well explain (p = 1)");
  await expect(widget.locator(".reported")).toHaveCount(0);
  await widget.getByLabel("Only the second right").fill("-1");
  await expect(widget.locator(".sentence")).toContainText("whole number");
  await press(widget, "Reset");
  await expect(widget.locator(".reported")).toBeVisible();
});

test("mcnemar: every report's dots add up to its totals", async ({ embed }) => {
  const widget = await embed("mcnemar");
  for (const { label, questions, right } of reported) {
    await widget.getByLabel("Comparison").selectOption({ label: label.en });
    await expect(widget.locator(".detail")).toHaveText(new RegExp(`of ${questions}: ${right[0]} for .*, ${right[1]} for`));
  }
});

test("mcnemar: an unpublished split gives only a bound", async ({ embed }) => {
  const widget = await embed("mcnemar", 'preset="gpt-4.1"');
  await expect(widget.locator(".sentence")).toContainText("unpublished");
  await expect(widget.locator(".p").first()).toHaveText("≤ 0.000508");
});

test("mcnemar: huge counts share their dots", async ({ embed }) => {
  const widget = await embed("mcnemar", state({ both: 3_000_000, only_first: 40_000, only_second: 20_000 }));
  await expect(widget.locator(".both i")).toHaveCount(150);
  await expect(widget.locator(".sentence")).toContainText("(p < 0.000000001)");
});

test("mcnemar: two runs are paired by id, or the fault is named", async ({ embed }) => {
  const widget = await embed("mcnemar");
  const open = (which: string, name: string, text: string) =>
    widget.getByLabel(`Open the ${which} run`).setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  // A capital letter is a question that was answered rightly.
  const run = (ids: string) =>
    JSON.stringify({ items: ids.split("").map((id) => ({ question_id: id.toLowerCase(), correct: id < "a", notes: "" })) });
  await open("first", "ledger.json", `\ufeff${run("ABCde")}`);
  for (const [text, message] of [
    [run("abcdX"), /ledger.json has questions that notes.json lacks: e\..*notes.json has questions that ledger.json lacks: x\./],
    [run("abcdeA"), "notes.json repeats a question_id: a."],
    [run(""), "notes.json has no items."],
    ['{"items": [{"question_id": "a"}]}', /missing field `correct` at line 1/],
  ] as const) {
    await open("second", "notes.json", text);
    await expect(widget.getByRole("alert")).toHaveText(message);
  }
  await open("second", "notes.json", run("eDcbA"));
  await expect(widget.getByRole("alert")).toHaveCount(0);
  await expect(widget.locator(".detail")).toHaveText("Right answers out of 5: 3 for “ledger”, 2 for “notes”.");
  await expect(widget.locator(".first i")).toHaveCount(2);
  await expect(widget.locator(".reported")).toHaveCount(0);
});

test("the grader and mcnemar scenarios in the manual open", async ({ embed }) => {
  const blocks = [...(await readFile("docs/grading.md", "utf8")).matchAll(/```json (\w+)\n(.*?)```/gs)];
  expect(blocks.map(([, name]) => name)).toEqual(["grader", "mcnemar"]);
  for (const [, name, json] of blocks) {
    const widget = await embed(name, 'src="scenario.json"', { files: { "scenario.json": json } });
    await expect(widget.locator(".sentence")).toContainText(name === "grader" ? "Porto or Lisbon" : "“Ledger” wins 14 to 3");
  }
});
