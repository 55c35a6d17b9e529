import { expect, press, test } from "./support/fixtures.ts";

test("the verdicts follow each field and example, and each step can be undone", async ({ embed }) => {
  const widget = await embed("grader");
  const [verdicts, answer] = [widget.locator(".verdict"), widget.getByLabel("Answer to grade")];
  await expect(verdicts).toHaveText(["✓ Accepts", "✕ Stale"]);
  await answer.fill("It was 7 pm, now six o'clock");
  await expect(verdicts).toHaveText(["✕ Rejects", "✓ Correct"]);
  await expect(widget.locator(".card").last().locator(".chip")).toHaveCount(2);
  await widget.getByLabel("Right answer").fill("");
  await expect(widget.locator(".sentence")).toContainText("Type the right answer");
  await press(widget, "Reset");
  await expect(verdicts).toHaveText(["✓ Accepts", "✕ Stale"]);

  await press(widget, "Every value at once");
  await expect(widget.getByRole("button", { pressed: true })).toHaveText("Every value at once");
  for (let step = 0; step < 3; step++) await press(widget, "Undo");
  await expect(verdicts).toHaveText(["✕ Rejects", "✓ Correct"]);
  await widget.evaluate((element) => element.setAttribute("lang", "ko"));
  await expect(widget.getByLabel("채점할 답")).toHaveValue("It was 7 pm, now six o'clock");
});
