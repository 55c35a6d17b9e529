// An article drives a widget: by `update`, by attributes in its text, and with cases of its own.

import { expect, expectReady, press, state, test } from "./support/fixtures.ts";

const scenarioOf = (widget) => widget.evaluate((element) => JSON.parse(element.scenario));
const update = (widget, fields) => widget.evaluate((element, fields) => element.update(fields).then(() => "done", (error) => error.message), fields);
const trigger = (fields) => `data-palimpsest-update='${JSON.stringify(fields)}'`;
const TALL = { files: { "tall.css": "div { height: 3000px } p { margin: 0 0 900px }" } };

test("update changes the fields that it names, and nothing when they are wrong", async ({ embed }) => {
  const grid = await embed("grid");
  const before = await scenarioOf(grid);
  expect(await update(grid, { query: { known: "2030-01-01" }, store: "overwrite" })).toBe("done");
  const after = await scenarioOf(grid);
  expect(after).toMatchObject({ store: "overwrite", query: { ...before.query, known: expect.stringContaining("2030-01-01") } });
  expect(await update(grid, { store: "paper" })).toContain("There is no store “paper”");
  expect(await update(grid, { colour: "red" })).toContain("colour");
  expect(await update(grid, { case: 0 })).toContain("no cases");
  expect(await scenarioOf(grid)).toEqual(after);
  await expect(grid).toHaveAttribute("data-state", "ready");
  await press(grid, "Undo");
  expect(await scenarioOf(grid)).toEqual(before);
});

test("update starts a widget that is far down, keeps the order of calls, and takes effect at once", async ({ page, publish }) => {
  await publish("<div></div><palimpsest-stepper></palimpsest-stepper>", TALL);
  const stepper = page.locator("palimpsest-stepper");
  await expect(stepper).toHaveAttribute("data-state", "loading");
  await stepper.evaluate((element) => Promise.all([element.update({ preset: "write-skew" }), element.update({ step: 1 }), element.update({ step: 2 })]));
  expect(await scenarioOf(stepper)).toMatchObject({ preset: "write-skew", step: 2 });
  expect(await stepper.evaluate((element) => (void element.update({ step: 3 }), JSON.parse(element.scenario).step))).toBe(3);
});

test("what the reader typed stays private through an update", async ({ embed }) => {
  const grader = await embed("grader");
  await grader.locator("textarea, [type=text]").first().fill("my salary");
  await update(grader, { gold: "7" });
  await press(grader, "Share");
  await expect(grader.getByText("This holds your own data")).toBeVisible();
});

for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
  test(`an update is ${moves ? "" : "not "}animated when motion is ${reducedMotion}`, async ({ page, embed }) => {
    await page.emulateMedia({ reducedMotion });
    const grid = await embed("grid", 'layout="figure"');
    const animations = await grid.evaluate(async (element) => {
      await element.update({ store: "overwrite" });
      return element.shadowRoot.getAnimations().length;
    });
    expect(animations > 0).toBe(moves);
  });
}

test("a link or a button updates the widget that it names, or else the next, and says which is on show", async ({ page, publish }) => {
  const text = `<a href="#second" ${trigger({ step: 2 })}>link</a> <button ${trigger({ step: 3 })}>next</button> <button data-palimpsest-for="second" ${trigger({ step: 4 })}><b>named</b></button>`;
  await publish(`${text}<palimpsest-stepper layout="figure"></palimpsest-stepper><div></div><figure id="second"><palimpsest-stepper layout="figure"></palimpsest-stepper></figure>`, TALL);
  const [first, second] = await page.locator("palimpsest-stepper").all();
  await expectReady(first);
  await page.getByText("link", { exact: true }).click();
  await expect.poll(() => second.evaluate((element) => element.scenario)).toContain('"step":2');
  await expect(second).toBeInViewport({ ratio: 0.95 });
  expect(page.url()).not.toContain("#");
  await page.getByText("named").click();
  await page.getByText("next", { exact: true }).first().press("Enter");
  await expect.poll(async () => [(await scenarioOf(first)).step, (await scenarioOf(second)).step]).toEqual([3, 4]);
  await expect(page.locator("body > [aria-current]")).toHaveText(["next", "named"]);
  await press(first, "Reset");
  await expect(page.locator("body > [aria-current]")).toHaveText(["named"]);
});

test("paragraphs update it as they scroll into view, down and back up", async ({ page, publish }) => {
  const paragraphs = [1, 2, 3].map((step) => `<p data-palimpsest-on="view" ${trigger({ step })}>Step ${step}</p>`);
  await publish(`<palimpsest-stepper layout="figure"></palimpsest-stepper><div></div>${paragraphs.join("")}`, TALL);
  const stepper = page.locator("palimpsest-stepper");
  await expectReady(stepper);
  for (const step of [1, 2, 3, 2]) {
    await page.locator("body > p").nth(step - 1).evaluate((paragraph) => paragraph.scrollIntoView({ block: "center" }));
    await expect.poll(async () => (await scenarioOf(stepper)).step).toBe(step);
  }
});

test("a trigger that is wrong says which it is, and why", async ({ page, publish, errors }) => {
  await publish(`<button data-palimpsest-update="{step: 2}">bare</button><button data-palimpsest-for="none" ${trigger({})}>lost</button><button ${trigger({ stpe: 1 })}>typo</button><palimpsest-stepper></palimpsest-stepper>`);
  await expectReady(page.locator("palimpsest-stepper"));
  for (const name of ["bare", "lost", "typo"]) await page.getByRole("button", { name }).click();
  await expect.poll(() => errors).toEqual([expect.stringMatching(/“bare”.*JSON/), expect.stringMatching(/“lost”.*no widget/), expect.stringMatching(/“typo”.*stpe/)]);
  errors.length = 0;
});

const answer = (answer) => ({ question: "Which floor?", gold: "7", answer });
const CASES = [{ label: { en: "Plain", ko: "그대로" }, scenario: answer("7"), source: "Our trial, table 2" }, { label: "<b>Wrong</b>", scenario: answer("3") }];
const withCases = (cases, more = {}) => ({ files: { "cases.json": JSON.stringify({ ...more, cases }) } });

for (const layout of ["full", "figure"]) {
  test(`an author's cases take the menu's place in the ${layout} layout, and Reset returns to the one on show`, async ({ embed }) => {
    const grader = await embed("grader", `layout="${layout}" src="cases.json"`, withCases(CASES, { $schema: "grader.json" }));
    await expect(grader.locator("[part~=examples]:visible button")).toHaveText(["Plain", "<b>Wrong</b>"]);
    await expect(grader.getByText("Our trial, table 2", { exact: true })).toBeVisible();
    await grader.getByLabel("Answer to grade").fill("8");
    await expect(grader.getByText("Changed from: Our trial, table 2")).toBeVisible();
    await press(grader, "<b>Wrong</b>");
    await expect(grader.getByText("Our trial")).toHaveCount(0);
    await grader.getByLabel("Answer to grade").fill("9");
    await press(grader, "Reset");
    await expect(grader.getByLabel("Answer to grade")).toHaveValue("3");

    expect(await update(grader, { case: "그대로", gold: "8" })).toBe("done");
    expect(await scenarioOf(grader)).toMatchObject({ answer: "7", gold: "8" });
    expect(await update(grader, { case: 1, gold: 8 })).toContain("expected");
    expect(await update(grader, { case: 2 })).toContain("There is no case 2");
    expect(await scenarioOf(grader)).toMatchObject({ answer: "7", gold: "8" });
    await grader.evaluate((element) => (element.lang = "ko"));
    await expect(grader.getByRole("button", { name: "그대로" })).toHaveAttribute("aria-pressed", "true");
  });
}

test("Undo leads back to an earlier case, and never to our own example", async ({ embed }) => {
  const grader = await embed("grader", 'src="cases.json"', withCases(CASES));
  await expect(grader.getByRole("button", { name: "Undo" })).toBeDisabled();
  await press(grader, "<b>Wrong</b>");
  await press(grader, "Undo");
  await expect(grader.getByRole("button", { name: "Plain" })).toHaveAttribute("aria-pressed", "true");
  await press(grader, "Redo");
  await expect(grader.getByLabel("Answer to grade")).toHaveValue("3");
});

test("cases that a narrow figure has no room for become a menu, and a case may be a bare script", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const cases = [2, 3, 4, 5].map((count) => ({ label: `A schedule of ${count} steps`, scenario: "r1[x] ".repeat(count) }));
  const stepper = await embed("stepper", 'layout="figure" src="cases.json"', withCases(cases));
  await stepper.getByRole("combobox", { name: "Example" }).selectOption("A schedule of 5 steps");
  expect(String((await scenarioOf(stepper)).script).match(/r1/g)).toHaveLength(5);
});

test("a fault in the cases, or in show, is named", async ({ page, publish }) => {
  const faults = [
    [state({ cases: [CASES[0], { label: "Two", scenario: { colour: 1 } }] }), /Case 2: .*colour(?!.*column)/],
    [state({ cases: [{ scenario: {} }] }), "Case 1: its label"],
    [state({ cases: [{ title: "One" }] }), "no field “title”"],
    [state({ cases: [] }), "is empty"],
    [state({ cases: CASES, gold: "7" }), "“gold” stands beside the cases"],
    [`lang="ko" ${state({ cases: [{ label: "하나" }] })}`, "1번째 사례"],
    ['show="sentence pictrue"', "There is no part “pictrue”. Use any of: sentence"],
  ];
  await publish(faults.map(([attributes]) => `<palimpsest-grader loading="eager" ${attributes}></palimpsest-grader>`).join(""));
  for (const [at, [, message]] of faults.entries()) await expect(page.locator("palimpsest-grader").nth(at).getByRole("alert")).toContainText(message);
});

test("a figure's link opens its state in the playground, and a change of layout keeps that state", async ({ page, embed }) => {
  const stepper = await embed("stepper", 'layout="figure" preset="write-skew"');
  const link = stepper.getByRole("link", { name: "Open in the playground" });
  await expect(link).toHaveAttribute("href", /#\/stepper\/1\./);
  const before = await link.getAttribute("href");
  await update(stepper, { step: 1 });
  await expect(link).not.toHaveAttribute("href", before);
  const [scenario, address] = [await scenarioOf(stepper), await link.getAttribute("href")];
  await stepper.evaluate((element) => (element.layout = "full"));
  await expect(link).toBeHidden();
  expect(await scenarioOf(stepper)).toEqual(scenario);
  await page.goto(address);
  await expectReady(page.locator("palimpsest-stepper"));
  expect(await scenarioOf(page.locator("palimpsest-stepper"))).toEqual(scenario);
});

test("text follows the article's size, and parts take its styles", async ({ embed }) => {
  const sizeOf = async (css) => {
    const grader = await embed("grader", 'layout="figure"', { files: { "look.css": css } });
    return parseFloat(await grader.locator(".sentence").evaluate((sentence) => getComputedStyle(sentence).fontSize));
  };
  expect(await sizeOf("")).toBe(19);
  expect(await sizeOf("html { font-size: 10px } body { font-size: 2rem }")).toBe(23.75);
  expect(await sizeOf("html { font-size: 10px }")).toBe((19 * 13) / 16);
  expect(await sizeOf("body { font-size: 20px; --palimpsest-size: 12px }")).toBe(14.25);
  const grader = await embed("grader", "", { files: { "look.css": "body { --palimpsest-font: cursive } ::part(sentence) { color: rgb(1, 2, 3) } ::part(frame) { border: 0 }" } });
  await expect(grader.locator(".sentence")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(grader.locator(".sentence")).toHaveCSS("font-family", "cursive");
  await expect(grader.locator(".palimpsest")).toHaveCSS("border-top-width", "0px");
});
