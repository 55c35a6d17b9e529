// Stepping moves no text below the widget, and a figure has room for every step.

import { presetsOf, settle, spills } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";

const COLUMN = { "column.css": "body { margin: 0 }" };
const SESSIONS = [1, 2, 3, 4, 5, 6];
const LONG = {
  title: "Six clerks book the last seats on one flight, and pay for them",
  agents: SESSIONS.map((n) => `Booking clerk number ${n}`),
  script: [
    "create table bookings (id int primary key, passenger text, flight text, seat text, class text, paid bool);",
    "create table accounts (id int primary key, balance int); create table log (id int, note text);",
    ...SESSIONS.map((n) => `insert into bookings values (${n}, 'Passenger number ${n}', 'KE901', '${n}A', 'economy', false); insert into accounts values (${n}, 900);`),
    ...SESSIONS.map((n) => `begin; -- T${n}`),
    ...SESSIONS.map((n) => `select * from bookings where not paid; -- T${n} looks through all the bookings that are still unpaid`),
    ...SESSIONS.map((n) => `update bookings set paid = true where id = ${n}; -- T${n}`),
    ...SESSIONS.map((n) => `update accounts set balance = balance - 100 where id = ${n}; -- T${n} takes the fare`),
    ...SESSIONS.map((n) => `insert into log values (${n}, 'paid at the desk'); -- T${n}`),
    ...SESSIONS.map((n) => `commit; -- T${n}`),
  ],
};
const SCENARIOS = [...presetsOf("stepper").map((preset) => ({ preset, edit: false })), { preset: "n2", defended: true }, { preset: "n1-race", defended: true }, { preset: "lost-update", predict: true, sound: true }, { ...LONG, preset: "own", edit: false }];

/** The widget's height at each step. Clicks are made in the page, as there are thousands. */
const heightsOf = (widget) =>
  widget.evaluate(async (element) => {
    const heights = [];
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      heights.push(element.offsetHeight);
      const next = element.shadowRoot.querySelector(".primary");
      if (next.ariaDisabled === "true") return heights;
      next.click();
    }
  });

async function expectSteady(widget, fields) {
  await widget.evaluate((element, fields) => element.update({ ...fields, step: 0 }), fields);
  await settle(widget);
  const heights = await heightsOf(widget);
  expect(heights.length).toBeGreaterThan(2);
  expect.soft(Math.max(...heights) - Math.min(...heights), JSON.stringify(fields).slice(0, 60)).toBeLessThanOrEqual(24);
}

for (const [width, lang, hide] of [[328, "en", ""], [720, "ko", ""], [1080, "en", ""], [328, "ko", "controls details files share"], [720, "en", "controls details files share"], [1080, "ko", "controls details files share"]] as const) {
  test(`stepping keeps the height at ${width} px (${lang}${hide && ", with parts hidden"})`, async ({ page, embed }) => {
    test.slow();
    await page.setViewportSize({ width, height: 740 });
    const stepper = await embed("stepper", `hide="${hide}"`, { lang, files: COLUMN });
    for (const scenario of SCENARIOS) await expectSteady(stepper, scenario);
    const matrix = await embed("matrix", `hide="${hide}"`, { lang, files: COLUMN });
    for (const open of ["p0", "p3", "a5b", "n1-race", "n2"]) await expectSteady(matrix, { open, isolation: "snapshot" });
  });
}

for (const [width, lang] of [[320, "en"], [320, "ko"], [560, "en"]] as const) {
  test(`the figure has room for every step, and shows the latest, at ${width} px (${lang})`, async ({ page, embed }) => {
    test.setTimeout(300_000);
    await page.setViewportSize({ width, height: 740 });
    const stepper = await embed("stepper", 'layout="figure"', { lang, files: COLUMN });
    for (const scenario of SCENARIOS) {
      await stepper.evaluate((element, fields) => element.update({ ...fields, step: 0 }), scenario);
      for (let step = 0, goesOn = true; goesOn; step++) {
        await settle(stepper);
        const found = await stepper.evaluate(({ shadowRoot }) => {
          const [lines, next] = [".recent", ".primary"].map((it) => shadowRoot.querySelector(it));
          const isCut = [...lines.querySelectorAll("li, .counts")].some((it) => it.getBoundingClientRect().bottom > lines.getBoundingClientRect().bottom + 1);
          return { isCut, latest: lines.querySelectorAll("[aria-current]").length, goesOn: next.ariaDisabled !== "true" };
        });
        goesOn = found.goesOn;
        expect.soft({ ...found, spills: await spills(stepper) }, `${JSON.stringify(scenario).slice(0, 60)} at ${step}`).toEqual({ isCut: false, latest: Math.min(step, 1), goesOn, spills: [] });
        await stepper.locator(".primary").dispatchEvent("click");
      }
    }
  });
}

test("a figure asks for a prediction, and gives nothing away", async ({ embed }) => {
  const stepper = await embed("stepper", `layout="figure" ${state({ preset: "lost-update", predict: true })}`);
  await expect(stepper.locator(".turn")).toHaveCount(6);
  await expect(stepper.locator(".turn .chip, .ruling")).toHaveCount(0);
  await press(stepper, "It goes wrong");
  await stepper.evaluate((element) => element.update({ step: 99 }));
  await expect(stepper.locator(".ruling")).toContainText("P4 lost update");
  await expect(stepper.locator(".holdings td")).toHaveText(["T2, latest", "1", "penicillin", "2"]);
  await expect(stepper.locator(".predict")).toContainText("Predictions right: 1 of 1.");
});
