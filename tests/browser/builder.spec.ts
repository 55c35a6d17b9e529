// The builder of class links.

import { readFileSync } from "node:fs";
import { LOST, addExample, file, link, names, paste, problems, released, rows, settled } from "./support/class.ts";
import { expect, press, test } from "./support/fixtures.ts";
import { expectAccessible, follow, heading, packed } from "./support/site.ts";

const titles = (page) => page.getByLabel("Title that students see");
const values = (fields) => fields.evaluateAll((all) => all.map(({ value }) => value));
const undo = (page) => page.getByRole("button", { name: "Undo" });

test("a class is built, ordered, titled, reloaded and reopened, and its titles stay text", async ({ page, context, site }) => {
  const markup = '<img src=x onerror="alert(1)">';
  await page.goto(`${site}/#/build`);
  for (const title of ["N1 after a crash", "N3 audit erasure", "Lost update"]) await addExample(page, title);
  await page.getByLabel("Title of the class").fill(markup);
  await rows(page).last().getByLabel("Title that students see").fill(markup);
  await press(rows(page).last(), "↑ Up");
  await expect(rows(page).nth(1).getByRole("button", { name: "↑ Up" })).toBeFocused();
  await page.keyboard.press("Enter");
  await press(rows(page).last(), "Remove");
  await expect(names(page)).toHaveText(["1. Lost update", "2. N1 after a crash"]);
  await press(page, "Undo");
  await rows(page).first().getByLabel("Isolation level").selectOption("Snapshot");
  await rows(page).last().getByRole("switch", { name: "Defence" }).click();
  const verdicts = ["It stays sound", "It goes wrong: N1 replay inconsistency", "It stays sound"];
  await expect(rows(page).locator(".chip")).toHaveText(verdicts);
  await expectAccessible(page);

  await settled(page);
  await page.reload();
  await expect(rows(page).locator(".chip")).toHaveText(verdicts);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Copy the link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  const other = await context.newPage();
  await other.goto(copied);
  await expect(heading(other)).toHaveText(markup);
  await expect(problems(other).locator("h2").first()).toHaveText(`1. ${markup}`);
  await expect(other.locator("main img")).toHaveCount(0);
  await follow(other, "#/build");
  await paste(other, copied);
  await expect(rows(other).locator(".chip")).toHaveText(verdicts);
});

test("a script is edited in place, and there is no link while it has a fault", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  await press(page, "Write one");
  await expect(page.getByLabel("Script:")).toBeFocused();
  await page.getByLabel("Script:").fill("r1[x] w2[");
  await expect(rows(page).getByRole("alert")).toContainText("line 1");
  await expect(page.getByText("once schedule 1 can be run")).toBeVisible();
  await page.getByLabel("Script:").fill(LOST);
  await expect(rows(page).locator(".chip")).toContainText("P4");
  await expect(link(page)).toBeVisible();
  await press(page, "Undo");
  await expect(names(page)).toHaveText("1. Your own script");
  await expect(rows(page).locator(".chip")).toContainText("P2");
});

test("schedules come from files, share links and saved work, and bad ones are named", async ({ page, site }) => {
  await page.goto(`${site}/#/stepper`);
  await page.getByLabel("Keep my work in this browser").check();
  await page.getByText("Edit the script").click();
  await page.getByRole("textbox").fill("r1[x] r2[y] w1[y] w2[x] c1 c2");
  await expect(page.locator(".saved li")).toHaveCount(1);
  await follow(page, "#/build");
  await press(page, /^\+ Lost update/);
  await expect(rows(page)).toHaveCount(1);

  const files = [file("a.sql", LOST), file("b.json", '{"facts": []}'), file("c.json", readFileSync("static/stepper/n3.json", "utf8")), file("d.sql", "selec 1; -- T1")];
  await page.getByLabel("Open files").setInputFiles(files);
  await expect(page.getByRole("alert").locator("p")).toContainText([/^b\.json: .*not a stepper’s scenario/, /^d\.sql: Script line 1/]);
  const shared = [{ preset: "n2", defended: true, step: 3 }, { preset: "p4", order: [2, 2, 1, 1, 1] }];
  for (const [at, scenario] of shared.entries()) {
    await paste(page, `https://example.org/#/stepper/${packed(scenario)}`);
    await expect(rows(page)).toHaveCount(4 + at);
  }
  await expect(rows(page).locator(".chip")).toContainText(["A5B", "P4", "N3", "sound", "sound"]);

  for (const [bad, message] of [["hello", "not a link to a schedule"], [released(1).slice(0, 99), "cut short"], [`#/stepper/${packed({ preset: "n9" })}`, "no preset “n9”"]]) {
    await paste(page, bad);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expect(rows(page)).toHaveCount(5);
});

test("two examples and a small script make a short link", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  for (const title of ["N1 after a crash", "N2 belief drift"]) await addExample(page, title);
  await press(page, "Write one");
  await page.getByLabel("Script:").fill(LOST);
  await expect(rows(page).last().locator(".chip")).toContainText("P4");
  await settled(page);
  expect(new URL(await link(page).inputValue()).hash.length).toBeLessThan(200);
});

test("each title is its own step of undo, even where the focus is not seen to move", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  for (let count = 0; count < 3; count++) await press(page, "Add");
  await expect(titles(page)).toHaveCount(3);
  await titles(page).evaluateAll((fields) => {
    for (const field of fields) for (const text of ["a", "ab"]) Object.assign(field, { value: text }).dispatchEvent(new Event("input"));
  });
  await undo(page).click();
  await expect.poll(() => values(titles(page))).toEqual(["ab", "ab", ""]);
});

test("a draft outlasts Back, and a reload at once or on another page", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  await addExample(page, "Lost update");
  await settled(page);
  await page.getByRole("link", { name: "Teach" }).click();
  await page.getByRole("link", { name: "Make a class link" }).click();
  await addExample(page, "N3 audit erasure");
  await settled(page);
  await page.goBack();
  await page.goBack();
  const both = ["1. Lost update", "2. N3 audit erasure"];
  await expect(names(page)).toHaveText(both);
  await settled(page);

  await titles(page).first().fill("Last words");
  await page.reload();
  await expect(titles(page).first()).toHaveValue("Last words");
  await expect(undo(page)).toBeDisabled();
  await follow(page, "#/lessons");
  await page.reload();
  await follow(page, "#/build");
  await expect(names(page)).toHaveText(both);
  await expect(page.locator(".aside")).toHaveCount(0);
});

test("with no storage, the address still carries a draft through a reload", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  await addExample(page, "Lost update");
  await settled(page);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(names(page)).toHaveText("1. Lost update");
});

test("the address alone brings a draft to another tab, where Undo cannot empty it", async ({ page, context, site }) => {
  await page.goto(`${site}/#/build`);
  await addExample(page, "Lost update");
  await settled(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(names(other)).toHaveText("1. Lost update");
  await expect(undo(other)).toBeDisabled();
});

test("the worksheet, a pasted class and a new class each set the draft aside", async ({ page, site }) => {
  const draft = (name: string) => page.locator(".aside").getByRole("group", { name });
  await page.goto(`${site}/#/build`);
  await page.getByLabel("Title of the class").fill("Mine");
  await addExample(page, "Lost update");
  await settled(page);
  await follow(page, "#/teach/worksheet/3");
  await page.getByRole("link", { name: "Make it a class link" }).click();
  await expect(rows(page)).toHaveCount(8);
  await expect(draft("Mine")).toContainText("1 schedule");
  await expectAccessible(page);
  await page.goBack();
  await page.goBack();
  await expect(names(page)).toHaveText("1. Lost update");
  await press(draft("Variant 3"), "Add its schedules here");
  await expect(rows(page)).toHaveCount(9);

  await paste(page, released(1));
  await expect(rows(page)).toHaveCount(3);
  await press(page, "New class");
  await expect(rows(page)).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".aside strong")).toContainText(["Week 3", "Mine", "Variant 3"]);
  await press(draft("Mine"), "Discard");
  await undo(page).click();
  await press(draft("Mine"), "Go back to it");
  await expect(rows(page)).toHaveCount(9);
});

test("a small edit of an example keeps its title, story, names and defence", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  await addExample(page, "N2 belief drift");
  await press(page, "Edit the script and story");
  const script = page.getByLabel("Script:");
  await expect(script).toHaveValue(/0\.9/);
  const text = await script.inputValue();
  await script.fill(`${text}\nrea`);
  await expect(rows(page).getByRole("alert")).toBeVisible();
  await script.fill(text.replaceAll("0.9", "0.95"));
  await page.getByRole("switch", { name: "Defence" }).click();
  await undo(page).click();
  await press(page, "Redo");
  await expect(script).toHaveValue(/key = patient\.allergy.*0\.95/s);
  await expect(names(page)).toHaveText("1. N2 belief drift");
  await expect(rows(page)).toContainText("the level that applies: “Serializable”");
  await page.getByLabel("Story that students read").press("Control+End");
  await page.keyboard.type(" Be careful.");
  await page.getByRole("switch", { name: "Compare the levels" }).click();
  await settled(page);
  await page.goto(await link(page).inputValue());
  await expect(problems(page)).toContainText(/allergic to sulfa.*Be careful\.Serializable · Defence: Serializable key.*Lab agent.*0\.95/s);
  await press(problems(page), "It stays sound");
  await expect(problems(page).locator("details[open] > summary")).toHaveText("Compare the levels");
});
