import { readFileSync } from "node:fs";
import { expectFits } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";

async function play(notepad, pads: string[], answers: string[]) {
  for (const pad of pads) {
    await notepad.locator("textarea").fill(pad);
    await notepad.locator("textarea").press("Control+Enter");
  }
  for (const [at, answer] of answers.entries()) {
    await expect(notepad.getByRole("textbox").nth(at)).toBeFocused();
    await notepad.getByRole("textbox").nth(at).fill(answer);
    await notepad.getByRole("textbox").nth(at).press("Enter");
  }
}

test("a whole game, and a replay that names each moment", async ({ embed }) => {
  const notepad = await embed("notepad");
  const pads = ["boathouse 18 lemon", "boathouse 18 lemon", "libr 18 lemon", "libr 18", "libr 18", "libr 18"];
  await play(notepad, pads, ["At the library", "eighteen", "", "chocolate"]);
  await expect(notepad.locator(".sentence")).toHaveText("You got 1 of 4. Your pad ended with 1 up to date, 1 stale and 2 not noted.");
  await expect(notepad.locator(".asked .chip")).toHaveText(["correct", "stale", "no answer", "wrong"]);
  await expect(notepad.locator("mark")).toHaveText("so it’s 23 chairs");
  await press(notepad.locator(".fact").first(), /^Conversation 3/);
  await expect(notepad.locator("mark")).toContainText("The library");
  await expect(notepad.locator(".pad")).toHaveText("libr 18 lemon");
  await press(notepad, "Start over");
  await expect(notepad.locator("textarea")).toHaveValue("");
  for (let step = 0; step < 2; step++) await press(notepad, "Undo");
  await expect(notepad.getByRole("textbox").last()).toHaveValue("chocolate");
});

test("a slip is forgiven, and a mark can be overruled and undone", async ({ embed }) => {
  const answers = ["the libary", "23", "her cousin", ""];
  const notepad = await embed("notepad", state({ preset: "party", pads: Array(6).fill(""), answers }));
  await expect(notepad.locator(".fact").first()).toContainText("one letter from “library”");
  await expect(notepad.locator(".fact").last().getByRole("button", { name: /^Count/ })).toHaveCount(0);
  await press(notepad, "Count it as right");
  await expect(notepad.getByRole("button", { name: "Restore the grader’s mark" })).toBeFocused();
  await expect(notepad.locator(".sentence")).toContainText("You got 3 of 4, with 1 mark of your own.");
  await expect(notepad.locator(".asked .chip").nth(2)).toHaveText("right, by your mark");
  await press(notepad, "Undo");
  await expect(notepad.locator(".sentence")).toContainText("You got 2 of 4.");
});

test("a conversation is never shown again, and no question is shown early", async ({ embed }) => {
  const notepad = await embed("notepad");
  await press(notepad, "Next conversation →");
  await expect(notepad.locator(".palimpsest")).toContainText("Aunt Rosa");
  await expect(notepad.locator(".palimpsest")).not.toContainText(/boathouse|Where is the party/);
});

test("71 characters are refused, and nothing is cut", async ({ embed }) => {
  const notepad = await embed("notepad");
  await play(notepad, ["x".repeat(71)], []);
  await expect(notepad.getByRole("alert")).toContainText("1 over");
  await expect(notepad.locator("textarea")).toHaveValue("x".repeat(71));
  await expect(notepad.locator(".chat")).toContainText("boathouse");
});

test("a syllable being composed counts once, is never rewritten, and its Enter does not submit", async ({ page, embed }) => {
  const notepad = await embed("notepad");
  const [pad, start] = [notepad.locator("textarea"), "x".repeat(69)];
  await pad.fill(start);
  await pad.evaluate((field) => {
    field.dataset.compositions = "";
    field.addEventListener("compositionstart", () => (field.dataset.compositions += "|"));
  });
  const browser = await page.context().newCDPSession(page);
  for (const text of ["ㅎ", "하", "한"]) {
    await browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await expect(pad).toHaveValue(start + text);
    await expect(notepad.locator(".count")).toHaveText("70 / 70");
  }
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", modifiers: 2, windowsVirtualKeyCode: 13 });
  await browser.send("Input.insertText", { text: "한" });
  await pad.dispatchEvent("keydown", { key: "Enter", ctrlKey: true, keyCode: 229 });
  await expect(pad).toHaveAttribute("data-compositions", "|");
  await expect(notepad.locator(".chat")).toContainText("boathouse");
  await pad.press("Control+Enter");
  await expect(notepad.locator(".sentence")).toContainText("conversation 2 of 6");
  await expect(pad).toHaveValue(`${start}한`);
});

test("stories can be picked, made up, or supplied", async ({ embed }) => {
  let notepad = await embed("notepad");
  await expect(notepad.getByRole("option")).toHaveCount(6);
  await notepad.getByRole("combobox").selectOption({ label: "The corner bakery" });
  await expect(notepad.locator(".chat")).toContainText("sourdough");
  await press(notepad, "Make up a new story");
  await expect(notepad.getByRole("heading")).toContainText(/Story no. \d+/);

  const questions = [{ question: "Drink?", history: [{ value: "tea", quote: "tea" }] }];
  const story = { title: "Mine", conversations: [{ turns: [{ user: "I like <i>tea</i>" }] }], questions };
  notepad = await embed("notepad", state({ story, pads: ["tea"], answers: ["tea"] }));
  await expect(notepad.locator(".chat")).toContainText("I like <i>tea</i>");
  await expect(notepad.locator(".sentence")).toContainText("You got 1 of 1");
});

test("the opponent's tags are muted, and a player's brackets are notes like any other", async ({ embed }) => {
  const rival = JSON.parse(readFileSync("static/runs/party/ledger-tuned.json", "utf8"));
  rival.settings.budget = 70;
  for (const { reply } of rival.steps) reply.text = "9 party guests: 23 (was 18) [chairs]";
  for (const asked of rival.questions) asked.id = asked.id.replace("party", "");
  const notepad = await embed("notepad", state({ preset: "party", pads: Array(6).fill("venue: new [library]"), answers: ["library", "", "", ""], rival }));
  await expect(notepad.locator(".sentence")).toContainText("Your pad ended with 1 up to date");
  await expect(notepad.locator(".pad")).toHaveText(["venue: new [library]", "9 party guests: 23 (was 18) [chairs]"]);
  await expect(notepad.locator(".tags")).toHaveText(["[chairs]"]);
});

test("Enter in the pad and a double click on Next skip no conversation", async ({ embed }) => {
  const notepad = await embed("notepad");
  await notepad.locator("textarea").pressSequentially("a\nb");
  await expect(notepad.locator("textarea")).toHaveValue("a\nb");
  await notepad.getByRole("button", { name: "Next conversation →" }).dblclick();
  await expect(notepad.locator(".sentence")).toContainText("conversation 2 of 6");
});

test("on a phone, a pressed cell of the replay brings its scene into view", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const notepad = await embed("notepad", state({ preset: "party", answers: ["", "", "", ""] }));
  await press(notepad.locator(".fact").nth(2), /^Conversation 5/);
  await expect(notepad.locator("mark")).toHaveText("Marcus has the car keys");
  await expect(notepad.locator(".scene")).toBeInViewport({ ratio: 0.95 });
});

test("Reset returns to the author's story, and a seed fetches the generator", async ({ embed }) => {
  const notepad = await embed("notepad", state({ preset: "party", story: { title: "Mine" }, pads: ["tea"] }));
  await notepad.evaluate((element) => element.update({ seed: 12 }));
  await expect(notepad.getByRole("heading")).toContainText("Story no. 12");
  await press(notepad, "Reset");
  await expect(notepad.getByRole("heading")).toHaveText("Mine · Four weeks to go");
});

const onward = (notepad) => notepad.locator("button.primary").first();

test("the text below stays put from the first conversation to the score", async ({ page, embed }) => {
  test.slow();
  const notepad = await embed("notepad", "", { files: { "column.css": "body { margin: 0 }" } });
  for (const [width, lang, hide] of [328, 720, 1080].flatMap((width) => [[width, "en", ""], [width, "ko", "controls details files share"]])) {
    await page.setViewportSize({ width, height: 900 });
    await notepad.evaluate((element, settings) => Object.assign(element, settings).update({ preset: "moving" }), { lang, hide });
    const heights = [(await notepad.boundingBox()).height];
    for (let step = 0; step < 7; step++) {
      await notepad.getByRole("textbox").first().fill("Bristol");
      await onward(notepad).click();
      heights.push((await notepad.boundingBox()).height);
    }
    await expect(notepad.locator(".fact")).toHaveCount(4);
    expect.soft(Math.max(...heights) - Math.min(...heights), `${lang} at ${width} px: ${heights}`).toBeLessThanOrEqual(24);
  }
});

test("in the figure every stage of every story fits", async ({ page, embed }) => {
  test.slow();
  const notepad = await embed("notepad", 'layout="figure"', { files: { "column.css": "body { margin: 0 }" } });
  const stages = [0, 1, 2, 3, 4, 5].map((read) => ({ pads: Array(read).fill("w".repeat(9)) }));
  stages.push({ typed: ["a"] }, { answers: ["either the first or the second", "", "", ""] });
  for (const width of [320, 556]) {
    await page.setViewportSize({ width, height: 740 });
    for (const story of [..."party moving trip shop pet stage".split(" ").map((preset) => ({ preset })), { seed: 7 }]) {
      for (const [lang, stage] of ["en", "ko"].flatMap((lang) => stages.map((stage) => [lang, stage]))) {
        await notepad.evaluate((element, [lang, fields]) => Object.assign(element, { lang }).update(fields), [lang, { preset: "party", ...story, ...stage }]);
        await expectFits(notepad, `${JSON.stringify({ ...story, ...stage })} in ${lang} at ${width} px`);
      }
    }
  }
});

test("the figure plays a story with more questions than it has room for", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const values = Array.from({ length: 6 }, (_, at) => `${at + 1}00`);
  const conversations = Array.from({ length: 30 }, (_, at) => ({ turns: [{ user: `It is ${values[at] ?? "late"}.` }] }));
  const questions = values.map((value, at) => ({ question: `Number ${at + 1}?`, history: [{ value, quote: value }] }));
  const notepad = await embed("notepad", `layout="figure" ${state({ story: { title: "Long", conversations, questions }, pads: Array(29).fill("") })}`);
  await expectFits(notepad, "reading");
  await press(notepad, "To the questions →");
  await notepad.getByLabel("Number 1?").fill("100");
  await expectFits(notepad, "answering");
  await press(notepad, "More questions →");
  await notepad.getByLabel("Number 6?").fill("600");
  await press(notepad, "Check my answers");
  await expect(notepad.locator(".sentence")).toContainText("You got 2 of 6");
  await expectFits(notepad, "score");
  await press(notepad, "1–4 of 6 ↻");
  await expect(notepad.locator(".asked")).toHaveText([/Number 5/, /Number 6.*correct/]);
  await press(notepad, "Play again");
  await expect(notepad.locator(".chat")).toContainText("It is 100.");
});
