// The teacher's kit: class links, their builder, and the pages to print.

import { readFileSync } from "node:fs";
import worksheet from "../../static/lessons/worksheet.json" with { type: "json" };
import { expect, press, test } from "./support/fixtures.ts";
import { expectAccessible, follow, heading, packed, started } from "./support/site.ts";

/** Teachers have handed out links like this one, so it must never be edited. */
const FIXTURE = readFileSync("tests/data/formats/class-1.txt", "utf8").trim();
const LOST = "r1[x] w2[x] c2 w1[x] c1";

const problems = (page) => page.locator(".problem:visible");
const rows = (page) => page.locator(".builder li");
const names = (page) => rows(page).locator("h2");
const link = (page) => page.getByLabel("The link for your students");
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function addExample(page, title: string) {
  await page.getByLabel("An example").selectOption(title);
  await press(page, "Add");
}

/** Waits until the address holds the same class as the link. */
const settled = (page) => expect(async () => expect(page.url().replace("#/build/", "#/class/")).toBe(await link(page).inputValue())).toPass();

async function paste(page, text: string) {
  await page.getByLabel("A stepper’s link").fill(text);
  await press(page, "Open");
}

test("the first version's link opens, and each verdict waits for its own prediction", async ({ page, site }) => {
  await page.goto(`${site}/${FIXTURE}`);
  await expect(heading(page)).toHaveText("Week 3 · 기억의 충돌");
  await expect(problems(page).locator("h2")).toHaveText(["1. Warm-up", "Schedule 2", "Schedule 3"]);
  expect(await page.locator("main").innerHTML()).not.toMatch(/P4|N2|drift|<palimpsest-/i);
  await expectAccessible(page);

  const [first, second, third] = await problems(page).all();
  await press(second, "It stays sound");
  await expect(second.locator(".outcome")).toContainText(/Not this time.*N2 belief-drift skew/);
  await expect(second.locator(".outcome")).toBeFocused();
  await press(await started(second.locator("palimpsest-stepper")), "Skip to the end");
  await expect(second.locator(".headline")).toContainText("This is N2");
  await expect(page.locator("palimpsest-stepper")).toHaveCount(1);
  await press(first, "It goes wrong");
  await press(third, "It stays sound");
  await expect(page.locator(".score")).toContainText("Predicted: 3 of 3. Right: 2.");
  await page.getByRole("button", { name: "한국어" }).click();
  await expect(page.locator(".outcome strong")).toHaveText(["잘못된다: P4 갱신 손실", "잘못된다: N2 믿음 표류 스큐", "온전하다"]);
  await expectAccessible(page);
});

test("no example, and no comment in a script, gives its verdict away", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  await expect(page.getByLabel("An example")).toBeVisible();
  const titles = await page.getByLabel("An example").locator("option").allTextContents();
  for (const title of titles) await addExample(page, title);
  const commented = "-- spoiler\ncreate table t (n int); -- spoiler\nselect n from t; -- T1 spoiler";
  await page.getByLabel("Open files").setInputFiles(file("a.sql", commented));
  await expect(rows(page)).toHaveCount(titles.length + 1);
  await settled(page);
  await page.goto(await link(page).inputValue());
  await expect(problems(page)).toHaveCount(titles.length + 1);
  const shown = (await problems(page).allTextContents()).join();
  expect(titles.filter((title) => shown.includes(title))).toEqual([]);
  expect(shown).not.toMatch(/spoiler|\b(N[1-3]|P[0-4]|A5[AB])\b|fits no order|anomal|skew|phantom|40001/);
});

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

  for (const [bad, message] of [["hello", "not a link to a schedule"], [FIXTURE.slice(0, 99), "cut short"], [`#/stepper/${packed({ preset: "n9" })}`, "no preset “n9”"]]) {
    await paste(page, bad);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expect(rows(page)).toHaveCount(5);
});

test("a damaged link says so, and one bad schedule spares the rest", async ({ page, site }) => {
  const good = { scenario: { script: [LOST] } };
  await page.goto(site);
  for (const [state, message] of [
    [FIXTURE.slice("#/class/".length, -40), "cut short or damaged"],
    [packed({ version: 1, schedules: 3 }), "cut short or damaged"],
    [packed({ version: 2 }), "newer version"],
    ["2.abc", "newer version"],
    [packed({ version: 1, schedules: Array(31).fill(good) }), "30 schedules at most"],
    [packed({ version: 1, schedules: [{ scenario: { preset: "n1", script: ["r1["] } }, good] }), "line 1"],
  ]) {
    await follow(page, `#/class/${state}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await press(problems(page).last(), "It goes wrong");
  await expect(page.locator(".outcome")).toContainText("✓ Right");
});

test("the printed key is what the stepper finds", async ({ page, site }) => {
  await page.goto(`${site}/#/teach/key`);
  await expect(page.locator(".key strong")).toHaveCount(worksheet.problems.flatMap(({ parts }) => parts).length);
  const key = await page.locator(".key strong").allTextContents();
  await page.getByRole("link", { name: "Worksheet" }).click();
  await page.getByRole("link", { name: "Make it a class link" }).click();
  await page.goto(await link(page).inputValue());
  await expect(problems(page)).toHaveCount(key.length);
  for (const [at, problem] of (await problems(page).all()).entries()) {
    await press(problem, "It stays sound");
    await press(await started(problem.locator("palimpsest-stepper")), "Skip to the end");
    await expect(problem.locator(".headline")).toContainText(key[at] === "Sound" ? "The memory is sound" : `This is ${key[at]}`);
  }
});

for (const lang of ["en", "ko"]) {
  test(`in ${lang}, the plan and the key each print on one page, and the worksheet on two`, async ({ page, site }) => {
    await page.goto(`${site}/?lang=${lang}&theme=dark`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    for (const [name, pages] of [["plan", 1], ["worksheet", 2], ["key", 1]] as const) {
      await follow(page, `#/teach/${name}`);
      await expect(page.locator(".paper h1")).toBeFocused();
      for (const format of ["A4", "Letter"]) {
        const pdf = await page.pdf({ format });
        expect.soft(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(pages);
      }
    }
  });
}
