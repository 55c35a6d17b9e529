// The text below a widget stays put, from the loader's arrival until the widget is ready.

import registry from "../../web/registry.json" with { type: "json" };
import { presetsOf, settle } from "./support/figures.ts";
import { expect, expectReady, press, state, test } from "./support/fixtures.ts";

const LINE = 24;
const BARE = 'hide="controls details files share"';
const page = (css = "") => ({ files: { "page.css": `body { margin: 0 16px } div { height: 5000px } ${css}` } });

/** How much taller or shorter the widget is once it is ready. It must be too far down to have started. */
async function shiftOf(widget) {
  await expect(widget).toHaveAttribute("data-state", "loading");
  const reserved = (await widget.boundingBox()).height;
  await widget.evaluate((element) => (element.loading = "eager"));
  await expectReady(widget);
  await settle(widget);
  return Math.abs((await widget.boundingBox()).height - reserved);
}

// Neither the widths nor the text size are among those at which the table was measured.
for (const [width, lang, css] of [[366, "en", ""], [735, "ko", ""], [1100, "en", "body { font-size: 19px }"]]) {
  for (const attributes of ["", BARE, 'hide="details"', 'show="sentence picture"', 'layout="figure"', 'layout="figure" show="picture main-control"']) {
    test(`at ${width} px, every widget takes the room that it reserves, with [${attributes}]`, async ({ page: tab, publish }) => {
      test.slow();
      await tab.setViewportSize({ width, height: 800 });
      await publish(`<div></div>${registry.map(({ name }) => `<palimpsest-${name} ${attributes}></palimpsest-${name}>`).join("")}`, { ...page(css), lang });
      for (const { name } of registry) expect.soft(await shiftOf(tab.locator(`palimpsest-${name}`)), `${name}; see \`cargo xtask heights\``).toBeLessThanOrEqual(LINE);
    });
  }
}

test("so does each of the stepper's presets", async ({ page: tab, publish }) => {
  test.slow();
  await tab.setViewportSize({ width: 360, height: 800 });
  const presets = presetsOf("stepper");
  await publish(`<div></div>${presets.map((preset) => `<palimpsest-stepper preset="${preset}" ${BARE}></palimpsest-stepper>`).join("")}`, page());
  for (const preset of presets) expect.soft(await shiftOf(tab.locator(`[preset="${preset}"]`)), preset).toBeLessThanOrEqual(LINE);
});

const LONG = { script: Array.from({ length: 30 }, (_, at) => `r${(at % 5) + 1}[x${at}]`) };

test("a figure of an author's own, with cases or without, takes the room that it reserves", async ({ page: tab, publish }) => {
  await tab.setViewportSize({ width: 360, height: 800 });
  const files = { ...page().files, "one.json": JSON.stringify(LONG), "cases.json": JSON.stringify({ cases: [{ label: "Long", scenario: LONG, source: "Our course" }] }) };
  await publish(`<div></div>${[state(LONG), 'src="one.json"', 'src="cases.json"'].map((source) => `<palimpsest-stepper layout="figure" ${source}></palimpsest-stepper>`).join("")}`, { files });
  for (const widget of await tab.locator("palimpsest-stepper").all()) {
    expect(await shiftOf(widget)).toBe(0);
    expect((await widget.boundingBox()).height).toBeLessThanOrEqual(640);
  }
});

test("Share's snippet reserves the room of an author's own scenario in the full layout", async ({ page: tab, embed, publish }) => {
  const stepper = await embed("stepper", state(LONG));
  await press(stepper, "Share");
  const snippet = await stepper.getByRole("textbox", { name: "For a page that allows scripts" }).inputValue();
  await tab.setViewportSize({ width: 392, height: 800 });
  await publish(`<div></div>${snippet}${/<palimpsest.*/.exec(snippet)[0].replace(/ heights="[^"]*"/, "")}`, { ...page(), hasLoader: false });
  const [measured, unmeasured] = await tab.locator("palimpsest-stepper").all();
  expect(await shiftOf(measured)).toBeLessThanOrEqual(LINE);
  expect(await shiftOf(unmeasured)).toBeGreaterThan(LINE);
});
