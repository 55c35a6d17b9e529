import { expectFitsEverywhere } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { expectSteadyThrough } from "./support/steady.ts";

const LONG = "a text that goes on and on ".repeat(12);

test("the verdicts follow each field and example, and each step can be undone", async ({ embed }) => {
  const widget = await embed("grader");
  const [verdicts, answer] = [widget.locator(".verdict"), widget.getByLabel("Answer to grade")];
  await expect(verdicts).toHaveText(["✓ Accepts", "✕ Stale"]);
  await answer.fill("It was 7 pm, now six o'clock");
  await expect(verdicts).toHaveText(["✕ Rejects", "✓ Correct"]);
  await expect(widget.locator(".card").last().locator(".chip")).toHaveCount(2);
  await widget.getByLabel("Right answer").fill("");
  await expect(widget.locator(".sentence")).toContainText("no right answer yet");
  await press(widget, "Reset");
  await expect(verdicts).toHaveText(["✓ Accepts", "✕ Stale"]);

  await press(widget, "Every value at once");
  await expect(widget.getByRole("button", { pressed: true })).toHaveText("Every value at once");
  for (let step = 0; step < 3; step++) await press(widget, "Undo");
  await expect(verdicts).toHaveText(["✕ Rejects", "✓ Correct"]);
  await widget.evaluate((element) => element.setAttribute("lang", "ko"));
  await expect(widget.getByLabel("채점할 답")).toHaveValue("It was 7 pm, now six o'clock");
});

test("the author's case comes back by its button, and by Reset even with the controls hidden", async ({ embed }) => {
  const widget = await embed("grader", state({ question: "Which floor?", gold: "7", answer: "He moved from 7 to 3." }));
  const answer = widget.getByLabel("Answer to grade");
  for (const [hide, button] of [["", "The first one shown"], ["controls", "Reset"]]) {
    await press(widget, "A denial");
    await expect(answer).toHaveValue("not four; fourteen");
    await widget.evaluate((element, hide) => (element.hide = hide), hide);
    await press(widget, button);
    await expect(answer).toHaveValue("He moved from 7 to 3.");
  }
});

test("the figure grades what is typed", async ({ embed }) => {
  const widget = await embed("grader", 'layout="figure"');
  await expect(widget.locator(".asked")).toContainText("Right answer 6:00 pm");
  await widget.getByRole("textbox").fill("six in the evening");
  await expect(widget.locator(".verdict")).toHaveText(["✕ Rejects", "✓ Correct"]);
});

test("grader: the height holds as the answer changes", async ({ page, embed }) => {
  test.slow();
  const answers = ["", "6", "6:00 pm", "after 6:00 pm", "1 pm, 2 pm, 3 pm, 4 pm, 5 pm, 6 pm or 7 pm", "원래 오후 7시였는데 지금은 오후 6시에 한다고 들었습니다", LONG];
  await expectSteadyThrough(page, await embed("grader"), [...answers.map((answer) => ({ answer })), { gold: "" }]);
});

test("grader: an author's largest scenarios fit the figure", async ({ embed }) => {
  for (const scenario of [{ question: LONG, gold: `4 ${LONG}`, stale: ["3"], answer: `3 or 5 or 7 or 9 or 11 ${LONG}` }, {}]) {
    const widget = await embed("grader", `layout="figure" ${state(scenario)}`);
    await expectFitsEverywhere(widget, JSON.stringify(scenario).slice(0, 30));
  }
});
