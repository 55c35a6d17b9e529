import { readFile } from "node:fs/promises";
import { WCAG, audit } from "./support/axe.ts";
import { expect, press, state, test } from "./support/fixtures.ts";

const group = (within, name) => within.getByRole("group", { name, exact: true });
const standing = (notepad) => notepad.locator(".finish").getByRole("status");

async function save(page, notepad) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(notepad, "Save as a file")]);
  return readFile(await download.path(), "utf8");
}

test("a story is written from nothing on a phone, checked, saved for src, played and shared", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const notepad = await embed("notepad");
  expect(fetched.join()).not.toMatch(/story-editor|generator/);
  await press(notepad, "Write your own story");
  await press(notepad, "Start from nothing");
  await expect(standing(notepad)).toHaveText("Title: Give the story a title. (5 more to mend)");

  await notepad.getByLabel("Title").pressSequentially("Breakfast");
  await group(notepad, "Conversation 1").getByRole("textbox", { name: "Turn 1" }).fill("Hello. I live on tea.");
  await group(notepad, "Conversation 2").getByRole("textbox", { name: "Turn 1" }).fill("The doctor has me on the brown stuff.");
  await notepad.getByLabel("What is asked").fill("What do I drink?");
  const [old, answer] = [group(notepad, "Old value 1"), group(notepad, "The answer")];
  await old.getByLabel("Value", { exact: true }).fill("tea");
  await expect(old).toContainText("Conversation 1: “I live on tea.”");
  await answer.getByLabel("Value", { exact: true }).fill("cocoa");
  await answer.getByRole("textbox", { name: /^Other spellings/ }).pressSequentially("hot chocolate\nchoc");
  await expect(standing(notepad)).toContainText("Question 1 · The answer: No conversation says “cocoa”.");
  await expect(standing(notepad)).toBeInViewport();
  await answer.getByRole("combobox").selectOption("Hello.");
  await expect(answer).toContainText("must come after conversation 1");
  await answer.getByRole("combobox").selectOption("The doctor has me on the brown stuff.");
  await expect(standing(notepad)).toContainText("The story can be played");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect((await audit(page, WCAG, "palimpsest-notepad")).violations).toEqual([]);
  const file = await save(page, notepad);

  await press(notepad, "Play it");
  await expect(notepad.locator(".chat")).toContainText("I live on tea.");
  await press(notepad, "Share");
  await expect(notepad.getByText("This holds your own data")).toBeVisible();

  const published = await embed("notepad", 'src="story.json"', { files: { "story.json": file } });
  await published.evaluate((element) => element.update({ answers: ["Hot chocolate"] }));
  await expect(published.locator(".sentence")).toContainText("You got 1 of 1.");
});

test("nothing typed is lost to a removal, a change of language, Reset or another story", async ({ embed }) => {
  const notepad = await embed("notepad");
  await press(notepad, "Write your own story");
  await expect(notepad.getByLabel("Title")).toHaveValue("Dad turns seventy");
  await notepad.getByLabel("Title").fill("Mine");
  await notepad.getByRole("button", { name: "Remove: Conversation 1" }).dblclick();
  await expect(standing(notepad)).toContainText("Question 1 · Old value 1: No conversation has “at the boathouse” now.");
  await press(notepad, "Undo");
  await expect(standing(notepad)).toContainText("The story can be played");
  await press(notepad, "Move up: Conversation 2");
  await expect(notepad.getByLabel("When").first()).toHaveValue("Four weeks to go");

  await notepad.evaluate((element) => (element.lang = "ko"));
  await expect(notepad.getByLabel("제목")).toHaveValue("Mine");
  await notepad.evaluate((element) => (element.lang = "en"));
  await press(notepad, "Reset");
  await press(notepad, "Edit your story");
  await expect(notepad.getByLabel("Title")).toHaveValue("Mine");
  await press(notepad, "← Back to the game");
  await notepad.getByRole("combobox").selectOption({ label: "The corner bakery" });
  await press(notepad, "Edit your story");
  await expect(notepad.getByLabel("Title")).toHaveValue("Mine");
  await press(notepad, "Start from the game’s story");
  await expect(notepad.getByLabel("Title")).toHaveValue("The corner bakery");
  await press(notepad, "Undo");
  await expect(notepad.getByLabel("Title")).toHaveValue("Mine");
});

test("an unfinished story comes back from a link and from its file, and another file changes nothing", async ({ page, embed }) => {
  let notepad = await embed("notepad", state({ edit: true }));
  await notepad.getByLabel("What is asked").first().fill("");
  await notepad.getByLabel("Title").fill("Half done");
  const [file, scenario] = [await save(page, notepad), await notepad.evaluate((element) => element.scenario)];
  for (const json of [file, scenario]) {
    notepad = await embed("notepad", state(JSON.parse(json)));
    await expect(standing(notepad)).toHaveText("Question 1: Write what is asked.");
  }
  const open = (text) => notepad.locator("[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await open('{"facts": []}');
  await expect(notepad.getByRole("alert")).toContainText("mine.json: There is no story in this file.");
  await press(notepad, "Start from nothing");
  await open(file);
  await expect(notepad.getByLabel("Title")).toHaveValue("Half done");
});

test("a syllable that is being composed is never rewritten", async ({ page, embed }) => {
  const notepad = await embed("notepad", state({ edit: true, draft: { title: "" } }), { lang: "ko" });
  await notepad.getByLabel("제목").focus();
  const browser = await page.context().newCDPSession(page);
  for (const text of ["ㅎ", "하", "한"]) await browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await browser.send("Input.insertText", { text: "한" });
  await expect(notepad.getByLabel("제목")).toHaveValue("한");
});
