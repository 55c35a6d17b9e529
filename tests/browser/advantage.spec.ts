import type { Locator } from "@playwright/test";
import { expect, press, test } from "./support/fixtures.ts";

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

test("the sliders sample anew, and Undo brings back the typed rewards that they wiped", async ({ embed }) => {
  const widget = await embed("advantage");
  await type(widget, "1 0 0.5");
  for (const success of ["0.8", "0.97"]) await widget.getByRole("slider", { name: "Chance" }).fill(success);
  await expect(widget.locator(".summary")).toContainText("78.4% of groups of 8");
  const simulated = await widget.locator("tbody tr").last().locator("td").last().innerText();
  expect(Math.abs(parseFloat(simulated) - 78.4)).toBeLessThan(1.5);
  await expect(widget.locator(".column")).toHaveCount(8);
  await press(widget, "Undo");
  await expect(widget.getByRole("textbox")).toHaveValue("1 0 0.5");
  await expect(widget.locator(".column")).toHaveCount(3);
  await widget.getByRole("slider", { name: "Answers in a group" }).fill("2");
  await expect(widget.locator(".column")).toHaveCount(2);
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
