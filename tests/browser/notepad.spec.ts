import { readFileSync } from "node:fs";
import { expect, press, state, test } from "./support/fixtures.ts";

async function play(notepad, pads: string[], answers: string[]) {
  for (const pad of pads) {
    await notepad.locator("textarea").fill(pad);
    await notepad.locator("textarea").press("Enter");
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
  await expect(notepad.locator(".sentence")).toHaveText("You got 1 of 4. Your pad ended with 1 current, 1 stale and 2 missing.");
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
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await browser.send("Input.insertText", { text: "한" });
  await pad.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(pad).toHaveAttribute("data-compositions", "|");
  await expect(notepad.locator(".chat")).toContainText("boathouse");
  await pad.press("Enter");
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
  await expect(notepad.locator(".sentence")).toContainText("Your pad ended with 1 current");
  await expect(notepad.locator(".pad")).toHaveText(["venue: new [library]", "9 party guests: 23 (was 18) [chairs]"]);
  await expect(notepad.locator(".tags")).toHaveText(["[chairs]"]);
});
