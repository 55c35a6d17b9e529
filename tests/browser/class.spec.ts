// Class links, as students see them.

import { LOST, addExample, file, link, problems, released, rows, settled } from "./support/class.ts";
import { expect, press, test } from "./support/fixtures.ts";
import { expectAccessible, follow, heading, packed, started } from "./support/site.ts";

test("the first version's link opens, and each verdict waits for its own prediction", async ({ page, site }) => {
  await page.goto(`${site}/${released(1)}`);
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

test("the second version's link opens its examples by name, and its folds after the prediction", async ({ page, site }) => {
  await page.goto(`${site}/${released(2)}`);
  await expect(problems(page).locator(".conditions")).toHaveText([
    "Read committed",
    "Snapshot · Defence: Keyed judge log",
    "Serializable · Defence: Audit rows",
    "Read committed",
    "As written, with no isolation",
  ]);
  await expect(problems(page).locator("p.story")).toContainText(["One source", "with a unique key", "A ward changes a drug."]);
  await expect(problems(page).nth(2).locator(".lanes")).toContainText(/Doctor.*cephalexin/);
  for (const problem of await problems(page).all()) await press(problem, "It stays sound");
  await expect(page.locator(".outcome strong")).toContainText(["P4", "sound", "sound", "sound", "P1"]);
  const first = await started(problems(page).first().locator("palimpsest-stepper"));
  await expect(first.locator("details[open] > summary")).toHaveText(["Compare the levels", "Try every order"]);
  const second = await started(problems(page).nth(1).locator("palimpsest-stepper"));
  await expect(second.locator(".story")).toContainText("with a unique key");
  await expect(second.locator("details[open]")).toHaveCount(0);
});

test("no example, and no comment in a script, gives its verdict away", async ({ page, site }) => {
  await page.goto(`${site}/#/build`);
  await expect(page.getByLabel("An example")).toBeVisible();
  const titles = await page.getByLabel("An example").locator("option").allTextContents();
  for (const title of titles) await addExample(page, title);
  const commented = "-- spoiler\n/* spoiler */ create table t (n int); -- spoiler\nselect /* spoiler */ n from t; -- T1 spoiler";
  await page.getByLabel("Open files").setInputFiles(file("a.sql", commented));
  await expect(rows(page)).toHaveCount(titles.length + 1);
  await settled(page);
  await page.goto(await link(page).inputValue());
  await expect(problems(page)).toHaveCount(titles.length + 1);
  const shown = (await problems(page).allTextContents()).join();
  expect(titles.filter((title) => shown.includes(title))).toEqual([]);
  expect(shown).not.toMatch(/spoiler|\b(N[1-3]|P[0-4]|A5[AB])\b|fits no order|anomal|skew|phantom|40001/);
});

test("a damaged link says so, and one bad schedule spares the rest", async ({ page, site }) => {
  const good = { scenario: { script: [LOST] } };
  await page.goto(site);
  for (const [state, message] of [
    [released(1).slice("#/class/".length, -40), "cut short or damaged"],
    [packed({ version: 1, schedules: 3 }), "cut short or damaged"],
    [packed({ version: 3 }), "newer version"],
    ["2.abc", "newer version"],
    [packed({ version: 1, schedules: Array(31).fill(good) }), "30 schedules at most"],
    [packed({ version: 2, schedules: [{ scenario: { preset: "n9" } }, good] }), "no preset “n9”"],
    [packed({ version: 1, schedules: [{ scenario: { preset: "n1", script: ["r1["] } }, good] }), "line 1"],
  ]) {
    await follow(page, `#/class/${state}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await press(problems(page).last(), "It goes wrong");
  await expect(page.locator(".outcome")).toContainText("✓ Right");
});

test("on a phone, every step of every session is in view", async ({ page, site }) => {
  const named = ["Alice", "Bob", "민수", "Dave"].map((name) => `${name}: select id, value from test where value > 0 order by id;`);
  const exam = "r1[x] r2[x] r3[y] r4[y] r5[x] w6[x]";
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto(`${site}/#/class/${packed({ version: 2, schedules: [named, [exam]].map((script) => ({ scenario: { script } })) })}`);
  await expect(problems(page).first().locator("th")).toHaveText(["T1 Alice", "T2 Bob", "T3 민수", "T4 Dave"]);
  const steps = page.locator(".lanes code");
  await expect(steps).toHaveCount(10);
  for (const step of await steps.all()) {
    const { x, width, height } = await step.boundingBox();
    expect([x + width < 360, height < 60]).toEqual([true, true]);
  }
  await expectAccessible(page);
});
