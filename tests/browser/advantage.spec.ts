import { expect, press, test } from "./support/fixtures.ts";

async function type(widget, rewards: string) {
  if (await widget.getByRole("textbox").isHidden()) await widget.getByText("Type your own rewards").click();
  await widget.getByRole("textbox").fill(rewards);
}

test("typed rewards give each variant's advantage, term by term", async ({ embed }) => {
  const widget = await embed("advantage");
  await type(widget, "1 0 0 0");
  await expect(widget.locator(".variants b")).toHaveText(["+1.4997", "+1.499997", "+0.75", "+1"]);
  await expect(widget.locator(".term b")).toHaveText(["1", "0.25", "0.5", "0.0001", "+1.4997"]);
  await press(widget, /^RLOO/);
  await press(widget, /^Answer 2, advantage/);
  await expect(widget.locator(".term b")).toHaveText(["0", "0.3333", "−0.3333"]);
  await press(widget, "Answer 1, reward 1");
  await expect(widget.locator(".sentence")).toContainText("this group is silent");
  await expect(widget.getByRole("textbox")).toHaveValue("0 0 0 0");
});

test("silence grows from 0.66 to 0.97, in the closed form and in simulation", async ({ embed }) => {
  const widget = await embed("advantage");
  for (const [success, exact] of [["0.66", 3.6], ["0.97", 78.4]] as const) {
    await widget.getByRole("slider", { name: "Chance" }).fill(success);
    await expect(widget.locator(".summary")).toContainText(`${exact}% of groups of 8`);
    const simulated = await widget.locator("tbody tr").last().locator("td").last().textContent();
    expect(Math.abs(parseFloat(simulated) - exact)).toBeLessThan(1.5);
  }
  await widget.getByRole("slider", { name: "Answers in a group" }).fill("2");
  await expect(widget.locator(".summary")).toContainText("94.2% of groups of 2");
  await expect(widget.locator(".column")).toHaveCount(2);
  await press(widget, "Reset");
  await expect(widget.locator(".column")).toHaveCount(8);
});

test("bad rewards get a message, and never a NaN", async ({ embed }) => {
  const widget = await embed("advantage");
  for (const [rewards, message] of [["1,,0", "reward 2 is blank"], ["1 0\n1 NaN", "Line 2: reward 2"], ["1", "at least two"], ["", "at least two"]]) {
    await type(widget, rewards);
    await expect(widget.getByRole("alert")).toContainText(message);
    await expect(widget.locator(".palimpsest")).not.toContainText("NaN");
  }
  await type(widget, Array(8).fill(0.1).join(" "));
  await expect(widget.locator(".variants b")).toHaveText(["0", "0", "0", "0"]);
});

test("groups that tie within but differ between are explained", async ({ embed }) => {
  await expect((await embed("advantage", 'preset="ties"')).locator(".detail")).toContainText("compared only within its own");
  await expect((await embed("advantage", 'preset="late"')).locator(".summary")).toContainText("0.97");
});

test("two levels give GRU-Mem's worked values, and every cell can be edited", async ({ embed }) => {
  const widget = await embed("advantage");
  await press(widget, "Turn (GRU-Mem)");
  const cells = widget.locator(".mixed");
  await expect(cells).toHaveText(["+0.742", "+0.675", "−0.833", "+0.092", "+0.225", "+0.225"]);
  await expect(widget.locator(".result b")).toHaveText("+0.091667");
  await widget.getByRole("slider").fill("1");
  await expect(cells).toHaveText(["+0.75", "+0.75", "−1", "+0.25", "+0.25", "+0.25"]);
  await widget.getByRole("textbox", { name: "Rollout 2" }).fill("NaN");
  await expect(widget.getByRole("alert")).toContainText("Rollout 2’s reward must be a number");
  await widget.getByRole("textbox", { name: "Rollout 2" }).fill("2.5");
  await expect(cells).toHaveText(["0", "0", "+0.5", "−0.5", "−0.5", "−0.5"]);
  await widget.getByRole("slider").fill("0");
  await press(widget, "Rollout 3, turn 1, reward −1");
  await press(widget, "Add a turn to rollout 2");
  await press(widget, "Rollout 2, turn 2, reward +1");
  await expect(cells).toHaveText(["0", "+0.667", "0", "−1.333", "0", "+0.667", "0"]);
  await expect((await embed("advantage", 'preset="turns"')).locator(".mixed")).toHaveCount(6);
});
