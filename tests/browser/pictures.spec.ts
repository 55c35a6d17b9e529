// A saved picture holds all of a figure, however little of it is on screen, and none of its controls.

import { readFileSync } from "node:fs";
import registry from "../../web/registry.json" with { type: "json" };
import { expect, press, state, test } from "./support/fixtures.ts";
import { readSvg, saved, squeezed } from "./support/pictures.ts";
import { started } from "./support/site.ts";

const HINTS = /drag ?(me|a ?step|the)|press ?(a|any)|choose ?(a|one)|type ?any/i;
const CONTROLS = /←Back|Next→|Undo|Startover|Close|Saveas/;

/** Saves both files, checks what every picture must be, and gives its text. */
async function pictureOf(page, widget) {
  await press(widget, "Share");
  const { words, hidden, overlaps, width, height } = await readSvg(page, await saved(page, widget, "Save as SVG"));
  expect({ hidden, overlaps }).toEqual({ hidden: [], overlaps: [] });
  const png = await saved(page, widget, "Save as PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 2 * width, 2 * height]);
  return squeezed(words);
}

const expectAll = (words: string, texts: string[]) => expect(texts.filter((text) => !words.includes(squeezed(text)))).toEqual([]);

/** Each step's statement, and its remark. */
const stepsOf = (script: string[]) => script.flatMap((line) => /^(.*); -- T\d ?(.*)$/.exec(line)?.slice(1) ?? []);

const AGENTS = ["Reception", "Pharmacy", "Night nurse", "Laboratory", "Billing office", "Visiting consultant"];
const ROUND = [() => "begin", (n) => `insert into visits values (${n}, ${n}01)`, (n) => `select fee from visits where id = ${n}`, (n) => `update visits set fee = ${n}02 where id = ${n}`, () => "commit"];
const SIX_SESSIONS = {
  title: "A busy morning",
  agents: AGENTS,
  isolation: "read-committed",
  script: ["create table visits (id int primary key, fee int);", ...ROUND.flatMap((step, turn) => AGENTS.map((_, at) => `${step(at + 1)}; -- T${at + 1} takes turn ${at + 1}.${turn}`))],
};

for (const [screen, width] of [["a wide screen", 1280], ["a phone", 360]]) {
  test.describe(`on ${screen}`, () => {
    test.use({ viewport: { width, height: 720 } });

    test("the lesson's N2, with its defence and at its end, has every step, both names and the level", async ({ page, site }) => {
      const { script, agents, title } = JSON.parse(readFileSync("static/stepper/n2.json", "utf8"));
      await page.goto(`${site}/#/lessons/collisions`);
      const stepper = await started(page.locator(".lesson palimpsest-stepper").nth(2));
      await stepper.locator("..").getByRole("switch", { name: "All controls" }).click();
      await stepper.getByRole("switch", { name: "Defence" }).click();
      await press(stepper, "Skip to the end");
      const words = await pictureOf(page, stepper);
      expectAll(words, [...stepsOf(script.en), ...agents.en, title.en]);
      // The steps that run again are the last, and the ones that are out of sight.
      expectAll(words, await stepper.locator(".event").evaluateAll((cards) => cards.flatMap((card) => [...card.querySelectorAll("code, .chip")].map((part) => part.textContent))));
      expect(words).not.toMatch(HINTS);
      expect(words).not.toMatch(CONTROLS);
      // The defence, whose label is "Serializable key", raises the level.
      expect(words).toMatch(/Serializable(?!key)/);
    });

    test("a long schedule of six sessions has every step, every name and the level", async ({ page, embed }) => {
      const stepper = await embed("stepper", state(SIX_SESSIONS));
      await press(stepper, "Skip to the end");
      const words = await pictureOf(page, stepper);
      expectAll(words, [...stepsOf(SIX_SESSIONS.script), ...AGENTS]);
      expectAll(words.toLowerCase(), [SIX_SESSIONS.title.toLowerCase(), "read committed"]);
    });

    for (const { name } of registry) {
      test(`${name} is drawn whole, with no hints or controls`, async ({ page, embed }) => {
        const words = await pictureOf(page, await embed(name));
        expect(words).not.toMatch(HINTS);
        expect(words).not.toMatch(CONTROLS);
      });
    }

    test("a cell of the matrix keeps its run and loses its buttons", async ({ page, embed }) => {
      const words = await pictureOf(page, await embed("matrix", state({ view: "levels", open: "a5b", isolation: "snapshot" })));
      expectAll(words, ["r1[x]", "r2[y]", "w1[y]", "w2[x]"]);
      expect(words).not.toMatch(CONTROLS);
    });

    test("a long value in a field is wrapped", async ({ page, embed }) => {
      const grader = await embed("grader");
      const answer = `It was ${"really ".repeat(40)}Lisbon`;
      await grader.getByRole("textbox").last().fill(answer);
      expectAll(await pictureOf(page, grader), [answer, await grader.getByRole("textbox").first().inputValue()]);
    });
  });
}

test("the marks decide what is drawn, whatever cuts it, and the page stays as it was", async ({ page, embed }) => {
  const widget = await embed("grader");
  const long = (name: string) => `${name} ${"and so on ".repeat(30)}to the end of ${name}`;
  const CUTS = {
    ellipsis: { overflow: "hidden", whiteSpace: "nowrap", textOverflow: "ellipsis" },
    clamp: { display: "-webkit-box", webkitBoxOrient: "vertical", webkitLineClamp: "1", overflow: "hidden" },
    clipped: { height: "20px", overflow: "hidden" },
    sideways: { overflow: "auto", whiteSpace: "nowrap" },
    downwards: { maxHeight: "24px", overflow: "auto" },
  };
  await widget.locator(".card").first().evaluate((card, cuts) => {
    const add = (parent, textContent, style, dataset = {}) => {
      const part = parent.appendChild(Object.assign(document.createElement("p"), { textContent }));
      Object.assign(part.style, style);
      Object.assign(part.dataset, dataset);
      return part;
    };
    for (const [text, style] of cuts) add(card, text, style).scrollTo(30, 30);
    add(card, "Left out", {}, { noFigure: "" });
    add(card.closest(".palimpsest"), "An unseen caption", { display: "none" }, { figureCaption: "" });
  }, Object.entries(CUTS).map(([name, style]) => [long(name), style]));
  const layout = () => widget.locator(".card p").evaluateAll((parts) => parts.map((it) => [it.scrollLeft, it.scrollTop, it.offsetWidth, it.offsetHeight]));
  const before = await layout();

  const words = await pictureOf(page, widget);
  expectAll(words, Object.keys(CUTS).map(long));
  expect(words).toMatch(/^Anunseencaption/);
  expect(words).not.toContain("Leftout");
  expect(await layout()).toEqual(before);
  await expect(widget.locator(".palimpsest")).toHaveCount(1);
  await expect(widget.getByRole("button", { name: "Save as PNG" })).toBeFocused();
});
