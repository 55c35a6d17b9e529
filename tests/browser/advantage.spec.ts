import type { Locator } from "@playwright/test";
import { expectFits } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { expectSteady } from "./support/steady.ts";

async function type(widget: Locator, rewards: string) {
  if (await widget.getByRole("textbox").isHidden()) await widget.getByText("Type your own rewards").click();
  await widget.getByRole("textbox").fill(rewards);
}

test("typed rewards are worked out term by term, and a bad one leaves the last sound ones", async ({ embed }) => {
  const widget = await embed("advantage");
  await type(widget, "1 0 0 0");
  await expect(widget.locator(".variants b")).toHaveText(["+1.4997", "+1.499997", "+0.75", "+1"]);
  await expect(widget.locator(".term b")).toHaveText(["1", "0.25", "0.5", "0.0001", "+1.4997"]);
  await press(widget, /^RLOO/);
  await press(widget, /^Answer 2, advantage/);
  await expect(widget.locator(".term b")).toHaveText(["0", "0.3333", "−0.3333"]);
  await type(widget, "1 0\n1 NaN");
  await expect(widget.getByRole("alert")).toContainText("Line 2: reward 2");
  await expect(widget.locator(".palimpsest")).not.toContainText("NaN");
  await press(widget, "Answer 1, reward 1");
  await expect(widget.locator(".sentence")).toContainText("this group is silent");
  await expect(widget.getByRole("textbox")).toHaveValue("0 0 0 0");
});

test("the sliders sample anew, but only a button replaces typed rewards, and Undo brings them back", async ({ embed }) => {
  const widget = await embed("advantage");
  for (const success of ["0.8", "0.97"]) await widget.getByRole("slider", { name: "Chance" }).fill(success);
  await expect(widget.locator(".summary")).toContainText("78.4% of groups of 8");
  const simulated = await widget.locator("tbody tr").last().locator("td").last().innerText();
  expect(Math.abs(parseFloat(simulated) - 78.4)).toBeLessThan(1.5);
  await widget.getByRole("slider", { name: "Answers in a group" }).fill("2");
  await expect(widget.locator(".column")).toHaveCount(2);

  await type(widget, "1 1 0.999");
  await expect(widget.getByRole("slider", { name: "Answers in a group" })).toBeDisabled();
  await press(widget, "0.66");
  await expect(widget.locator(".summary")).toContainText("At p = 0.66");
  await expect(widget.locator(".reward")).toHaveText(["1", "1", "0.999"]);
  await press(widget, "Sample again");
  await expect(widget.locator(".column")).toHaveCount(2);
  await press(widget, "Undo");
  await expect(widget.getByRole("textbox")).toHaveValue("1 1 0.999");
  await press(widget, "Reset");
  await expect(widget.locator(".column")).toHaveCount(8);
});

test("every cell of the two levels can be edited", async ({ embed }) => {
  const widget = await embed("advantage");
  await press(widget, "Turn (GRU-Mem)");
  const [cells, reward] = [widget.locator(".mixed"), widget.getByRole("textbox", { name: "Rollout 2" })];
  await expect(cells).toHaveCount(6);
  await expect(widget.locator(".result b")).toHaveText("+0.091667");
  await widget.getByRole("slider").fill("1");
  await reward.fill("NaN");
  await expect(widget.getByRole("alert")).toContainText("Rollout 2’s reward must be a number");
  await reward.fill("2.5");
  await expect(cells).toHaveText(["0", "0", "+0.5", "−0.5", "−0.5", "−0.5"]);
  await press(widget, "Undo");
  await expect(reward).toHaveValue("0.25");
  await widget.getByRole("slider").fill("0");
  await press(widget, "Rollout 3, turn 1, reward −1");
  await press(widget, "Add a turn to rollout 2");
  await press(widget, "Rollout 2, turn 2, reward +1");
  await expect(cells).toHaveText(["0", "+0.667", "0", "−1.333", "0", "+0.667", "0"]);
});

test("the figure's slider sets whatever an author's example is made of", async ({ embed }) => {
  const widget = await embed("advantage", `layout="figure" ${state({ variant: "mean", rewards: [[1, 0, 0, 0]] })}`);
  const update = (fields: object) => widget.evaluate((element, fields) => element.update(fields), fields);
  await expect(widget.locator(".amount")).toHaveText(["+0.75", "−0.25", "−0.25", "−0.25"]);
  await widget.getByRole("slider", { name: "Right answers" }).fill("4");
  await expect(widget.locator(".sentence")).toContainText("this group is silent");
  await update({ rewards: [[0.5, 1]] });
  await widget.getByRole("slider", { name: "Reward of answer 1" }).fill("0");
  await widget.getByRole("slider", { name: "Reward of answer 1" }).fill("0.2");
  await expect(widget.locator(".amount")).toHaveText(["−0.4", "+0.4"]);
  await update({ level: "turn" });
  await widget.getByRole("slider", { name: "Weight" }).fill("1");
  await expect(widget.locator(".mixed span")).toHaveText(["+0.75", "+0.75", "−1", "+0.25", "+0.25", "+0.25"]);
  await press(widget, "Reset");
  await expect(widget.locator(".reward")).toHaveText(["1", "0", "0", "0"]);
});

const series = (length: number, value: (at: number) => unknown) => Array.from({ length }, (_, at) => value(at));

test("on a phone, 24 rewards and 8 rollouts fit the figure, and no labels overlap in either layout", async ({ page, embed }) => {
  await page.setViewportSize({ width: 336, height: 740 });
  const rewards = [series(24, (at) => (at * 37) % 100 / 100)];
  for (const layout of ["", 'layout="figure"']) {
    const widget = await embed("advantage", `${layout} ${state({ rewards })}`);
    await expectFits(widget, "24 rewards");
    const boxes = await widget.locator(".amount:visible").evaluateAll((labels) => labels.map((label) => {
      const text = new Range();
      text.selectNodeContents(label);
      return text.getBoundingClientRect().toJSON();
    }));
    expect(boxes).toHaveLength(layout ? 2 : 24);
    expect(boxes.slice(1).filter((box, at) => box.top === boxes[at].top && box.left < boxes[at].right)).toEqual([]);
  }
  const rollouts = series(8, (at) => ({ reward: at / 4, updates: series(8, (turn) => ((at + turn) % 3 ? 1 : -1)) }));
  await expectFits(await embed("advantage", `layout="figure" ${state({ rollouts })}`), "8 rollouts");
});

for (const lang of ["en", "ko"]) {
  test(`in ${lang}, the page stays still as the main slider moves`, async ({ page, embed }) => {
    test.slow();
    for (const [opening, values] of [["", ["0", "0.5", "1"]], ['preset="turns"', ["0", "1"]], ['preset="ties"', ["0.37"]], [state({ rewards: [[1, 0, 0, 0]] }), ["4"]]]) {
      const widget = await embed("advantage", opening, { lang });
      await expectSteady(page, widget, values.map((value) => () => widget.locator("[part=main-control] input").fill(value)));
    }
  });
}
