import { expectFitsEverywhere } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { expectSteadyThrough } from "./support/steady.ts";

const LONG = "a text that goes on and on ".repeat(12);

test("judge: asking, swapping, the defences and Undo are wired", async ({ embed }) => {
  const widget = await embed("judge", state({ chances: [0, 0, 0, 0], lean: 1, asked: 4 }));
  const sentence = widget.locator(".sentence");
  await press(widget, "Ask again");
  await widget.getByRole("switch", { name: "Keyed judge log" }).click();
  await press(widget, "⇅ Swap the order");
  await expect(sentence).toContainText("the two orders disagree");
  await expect(widget.locator(".slots li").first()).toHaveClass("newer");
  await expect(widget.locator(".strip .logged")).toHaveCount(8);
  await widget.getByRole("switch", { name: "Canonical order" }).click();
  await expect(sentence).toContainText("called for 1 of 10 verdicts");
  await expect(widget.locator("tr.chosen td")).toHaveText(["Both", "0 of 36", "0 of 36"]);
  await press(widget, "Clear the verdicts");
  await expect(widget.locator(".strip i")).toHaveCount(0);
  await press(widget, "Undo");
  await expect(widget.locator(".strip i")).toHaveCount(10);
  await press(widget, "Reset");
  await expect(widget.locator(".strip i")).toHaveCount(4);
});

test("judge: each kind of pair has its own chance", async ({ embed }) => {
  const widget = await embed("judge");
  const chance = widget.getByRole("slider", { name: "Chance of the newer fact" });
  await chance.fill("0.25");
  await expect(widget.locator(".detail")).toContainText("p = 0.25");
  await widget.getByRole("combobox").selectOption("Mina’s desk");
  await expect(widget.locator(".slots")).toContainText("third floor");
  await expect(chance).toHaveValue("0.8");
});

const REPORTED = {
  reported_by: "Our lab, on Tiny-1B",
  pairs: [
    { kind: "rule-conflict", topic: "Lunch", older: "It is at noon.", newer: "It is at one.", picks_first: { older_first: 0.1, newer_first: 0.25 } },
    { kind: "clear-update", topic: "Desk", older: "3F", newer: "7F", picks_first: { older_first: 1, newer_first: 0.9 } },
  ],
};

for (const layout of ["", 'layout="figure"']) {
  test(`judge: an author's readings lean either way, and are credited (${layout || "full"})`, async ({ embed }) => {
    const widget = await embed("judge", `${layout} ${state(REPORTED)}`);
    const [sentence, now] = [widget.locator(".sentence"), widget.locator(".odds [aria-current=true]")];
    await expect(sentence).toContainText("whichever fact is listed second");
    await expect(now).toContainText("Older listed first picks A 10%, B 90%");
    await press(widget, "⇅ Swap the order");
    await expect(now).toContainText("Newer listed first picks A 25%, B 75%");
    await widget.getByRole("combobox").selectOption("Desk");
    await expect(sentence).toContainText("whichever fact is listed first");
    await expect(widget.locator("[part=credit]")).toContainText("Reported by Our lab, on Tiny-1B.");
    const words = await widget.locator(".palimpsest").innerText();
    expect(words).toContain("The order decides 2 of 2 pairs");
    expect(words).not.toMatch(/simulat|measured with|coin/i);
  });
}

test("judge: the figure asks, logs, and starts afresh at the limit", async ({ embed }) => {
  const widget = await embed("judge", `layout="figure" ${state({ asked: 999 })}`);
  await expect(widget.locator("[part=credit]")).toContainText("Simulated judge");
  await press(widget, "Ask again");
  await widget.getByRole("switch").click();
  await expect(widget.locator(".sentence")).toContainText("called for 1 of 1000");
  await press(widget, "Clear the verdicts");
  await expect(widget.locator(".strip i")).toHaveCount(0);
});

test("judge: the height holds through asking, swapping and the defences", async ({ page, embed }) => {
  test.slow();
  const steps = [{ asked: 0 }, { asked: 1 }, { asked: 1000 }, { swaps: [900] }, { log: true }, { chances: [0, 0, 0, 0], lean: 1 }, { canonical: true }, { log: false, swaps: [999] }];
  for (const scenario of [{}, REPORTED]) await expectSteadyThrough(page, await embed("judge", state(scenario)), steps);
});

const WORDY = { topic: LONG, older: LONG, newer: `Not ${LONG}` };
const LARGEST = [
  { pairs: [WORDY], asked: 1000, swaps: [999] },
  { asked: 1000, log: true, pairs: [WORDY] },
  ...[1, 100].map((length) => ({ reported_by: LONG, canonical: true, pairs: Array(length).fill({ ...WORDY, picks_first: { older_first: 1, newer_first: 1 } }) })),
];

test("judge: an author's largest scenarios fit the figure", async ({ embed }) => {
  for (const scenario of LARGEST) {
    const widget = await embed("judge", `layout="figure" ${state(scenario)}`);
    await expectFitsEverywhere(widget, JSON.stringify(scenario).slice(0, 30));
  }
});
