// The playground keeps any widget's work while its tab is open. An embedded widget stores nothing.

import registry from "../../web/registry.json" with { type: "json" };
import { expect, press, test } from "./support/fixtures.ts";
import { follow, packed, started } from "./support/site.ts";

const NAMES = registry.map(({ name }) => name);
const scenarioOf = (widget) => widget.evaluate((element) => JSON.parse(element.scenario));
const csv = (rows) => ({ name: "facts.csv", mimeType: "text/csv", buffer: Buffer.from(`subject,predicate,object,valid_from\n${rows.join("\n")}`) });

/** Tries one control after another until the scenario has changed, and gives what it was before. */
async function play(widget) {
  const before = await scenarioOf(widget);
  await widget.evaluate(async (element) => {
    const first = element.scenario;
    const isHarmless = (control) => control.checkVisibility() && !/CSV|JSON|MiniLM|load|Save|Present|Share|Play|Train|Talk/.test(control.textContent);
    for (const control of [...element.shadowRoot.querySelectorAll("button, input[type=text]")].filter(isHarmless)) {
      if (element.scenario !== first) break;
      control.click();
      control.value = "7";
      control.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  expect(await scenarioOf(widget)).not.toEqual(before);
  return before;
}

for (const name of NAMES) {
  test(`${name} keeps its work through Back, a reload and a change of language`, async ({ page, site }) => {
    await page.goto(`${site}/#/${name}`);
    const widget = await started(page.locator(`#${name}`));
    const example = await play(widget);
    const work = await scenarioOf(widget);
    await follow(page, "#/teach");
    await page.goBack();
    await page.reload();
    expect(await scenarioOf(await started(widget))).toEqual(work);
    for (const language of ["한국어", "English"]) await press(page, language);
    expect(await scenarioOf(widget)).toEqual(work);
    await widget.getByRole("button", { name: "Share" }).press("Control+z");
    expect(await scenarioOf(widget)).toEqual(example);
  });
}

test("a reload loses neither the notepad's game, with what is half typed, nor recall's notes", async ({ page, site }) => {
  await page.goto(`${site}/#/notepad`);
  const [notepad, recall] = [page.locator("#notepad"), page.locator("#recall")];
  await notepad.getByLabel("Your pad").fill("Saturday, 18");
  await press(notepad, "Next conversation →");
  await notepad.getByLabel("Your pad").fill("Saturday, 2");
  await follow(page, "#/recall");
  await recall.getByText("Add a note").click();
  await recall.getByLabel("Note", { exact: true }).fill("The kettle is on the third floor.");
  await recall.getByLabel("Note", { exact: true }).press("Enter");
  await page.reload();
  expect((await scenarioOf(await started(recall))).records).toMatchObject([{ text: "The kettle is on the third floor." }]);
  await page.goBack();
  await expect(notepad.getByLabel("Your pad")).toHaveValue("Saturday, 2");
  expect((await scenarioOf(notepad)).pads).toEqual(["Saturday, 18"]);
});

test("a table of 100,000 rows comes back after leaving the site, and no other tab sees it", async ({ page, context, site }) => {
  await page.goto(`${site}/#/grid`);
  await page.locator("#grid [type=file]").setInputFiles(csv(Array.from({ length: 100_000 }, (_, at) => `Person ${at},desk,${(at * 7919) % 1000}F,2024-01-01`)));
  await expect(page.locator("#grid .sentence")).toContainText("Person 0");
  await page.goto("about:blank");
  await page.goBack();
  await expect(page.locator("#grid .sentence")).toContainText("Person 0");
  expect(await page.locator("#grid").evaluate((element) => [JSON.parse(element.scenario).facts.length, element.isPrivate])).toEqual([100_000, true]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#grid .sentence")).toContainText("Alice");
});

test("a link's page and a lesson's figure keep their work apart from the widget's own page", async ({ page, site }) => {
  for (const [fragment, selector] of [[`#/gates/${packed({ chunks: 5 })}`, "palimpsest-gates"], ["#/lessons/two-clocks", ".lesson palimpsest-grid"]]) {
    await page.goto(`${site}/${fragment}`);
    const widget = await started(page.locator(selector).last());
    await play(widget);
    const work = await scenarioOf(widget);
    await page.reload();
    expect(await scenarioOf(await started(widget))).toEqual(work);
  }
  await follow(page, "#/gates");
  await expect((await started(page.locator("#gates"))).locator(".chunk")).toHaveCount(10);
});

test("where a tab can store nothing, leaving it asks first", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }));
  await page.goto(`${site}/#/gates`);
  await press(await started(page.locator("#gates")), "Another text");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();
});

test("embedded widgets store nothing", async ({ page, publish }) => {
  await publish(NAMES.map((name) => `<palimpsest-${name} loading="eager"></palimpsest-${name}>`).join(""));
  for (const name of NAMES) await play(await started(page.locator(`palimpsest-${name}`).first()));
  await page.reload();
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length, document.cookie])).toEqual([[], 0, 0, ""]);
});
