import { readFileSync, readdirSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import registry from "../../web/registry.json" with { type: "json" };
import { audit } from "./support/axe.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { readSvg, saved, squeezed } from "./support/pictures.ts";

const field = (widget, name) => widget.getByRole("textbox", { name, exact: true });
const [LINK, SCRIPT, IFRAME] = ["Link", "For a page that allows scripts", "In an iframe"];
const facts = (object) => ({ facts: [{ subject: "Mina", predicate: "drink", object, valid_from: "2024-01-01" }] });

for (const { name } of registry) {
  test(`${name} shares a link, a scenario and its figure, under a strict policy`, async ({ page, embed }) => {
    const widget = await embed(name);
    await press(widget, "Share");
    const link = await field(widget, LINK).inputValue();
    const scenario = (await saved(page, widget, "Save the scenario")).toString();

    const svg = await saved(page, widget, "Save as SVG");
    const { tags, words, paths } = await readSvg(page, svg);
    expect(["title", "g", "path", "text", "clipPath"]).toEqual(expect.arrayContaining(tags));
    expect(svg.toString()).not.toContain("NaN");
    expect(squeezed(words)).toContain(squeezed(await widget.locator(".sentence").first().innerText()));
    expect(paths).toBeGreaterThan(2);

    await page.goto(link);
    const opened = page.locator(`palimpsest-${name}:visible`);
    await expect(opened).toHaveAttribute("data-state", "ready");
    expect(await opened.evaluate((element) => element.scenario)).toBe(scenario);
  });
}

// Never rewrite these. A new format or widget adds a file of its own.
const RELEASED = readdirSync("tests/data/formats").filter((name) => name.startsWith("links-")).flatMap((name) => JSON.parse(readFileSync(`tests/data/formats/${name}`, "utf8")));

/** What a widget now says of the same state, where its words have changed. */
const REWORDED = { "coffee stands on b": "coffee stands on “receipt”" };

test("every widget has a released link", () => {
  expect(RELEASED.map(({ link }) => link.split("/")[1])).toEqual(expect.arrayContaining(registry.map(({ name }) => name)));
});

for (const [at, { link, shows }] of RELEASED.entries()) {
  test(`released link ${at}, of ${link.split("/")[1]}, opens in the playground and in a frame`, async ({ page, site }) => {
    for (const path of ["/", "/embed/v1/frame.html"]) {
      await page.goto(site + path + link);
      await expect(page.locator(".headline:visible").first()).toContainText(REWORDED[shows] ?? shows);
    }
  });
}

test("both snippets work when pasted, and follow a change", async ({ page, embed, publish, site }) => {
  const grid = await embed("grid");
  await press(grid, "Share");
  await expect(grid.getByText("only on this computer")).toBeVisible();
  const before = await field(grid, SCRIPT).inputValue();
  await press(grid, "Correction");
  await expect(field(grid, SCRIPT)).not.toHaveValue(before);
  const [element, fitted] = [await field(grid, SCRIPT).inputValue(), await field(grid, IFRAME).inputValue()];
  await grid.getByLabel("Fit the iframe’s height").uncheck();
  const fixed = await field(grid, IFRAME).inputValue();
  expect(element).toContain(`${site}/a/b/embed/v1/palimpsest.js`);
  expect(fixed).not.toContain("<script");
  expect((await audit(page, {}, { fromShadowDom: ["palimpsest-grid", ".share"] })).violations.map(({ id }) => id)).toEqual([]);

  await publish(element, { hasLoader: false, lang: "ko" });
  await expect(page.locator(".sentence")).toContainText("amoxicillin");
  await expect(page.locator(".sentence")).not.toContainText(/[가-힣]/);
  const frame = page.frameLocator("iframe");
  await publish(fixed, { hasLoader: false });
  await expect(frame.locator(".sentence")).toContainText("amoxicillin");

  await publish(fitted, { hasLoader: false });
  const slack = async () => Math.abs((await page.locator("iframe").boundingBox()).height - (await frame.locator("main").boundingBox()).height);
  await press(frame, "Share");
  await expect(field(frame, LINK)).toBeVisible();
  await expect.poll(slack).toBeLessThan(2);
});

test("Share offers the figure layout and its parts, with a preview, and both snippets show just that", async ({ page, embed, publish }) => {
  const grid = await embed("grid");
  await press(grid, "Share");
  await press(grid, "Figure");
  await grid.getByLabel("Main control").uncheck();
  const preview = grid.locator("palimpsest-grid");
  await expect(field(grid, SCRIPT)).toHaveValue(/layout="figure" hide="main-control"/);
  const snippets = [await field(grid, SCRIPT).inputValue(), await field(grid, IFRAME).inputValue()];
  const expectChosen = async (widget) => {
    await expect(widget.locator(".as-figure > [part=picture]")).toBeVisible();
    await expect(widget.locator("[part=main-control]")).toBeHidden();
  };
  await expectChosen(preview);
  await publish(snippets[0], { hasLoader: false });
  await expectChosen(page);
  await publish(snippets[1], { hasLoader: false });
  await expectChosen(page.frameLocator("iframe"));
});

test("the frame takes a preset, a language and a theme, and names the widgets when given none", async ({ page, site }) => {
  await page.goto(`${site}/embed/v1/frame.html?preset=n1&lang=ko&theme=dark&hide=share#/stepper`);
  await expect(page.locator("palimpsest-stepper")).toHaveAttribute("preset", "n1");
  await expect(page.locator(".sentence")).toContainText(/[가-힣]/);
  await expect(page.locator(".palimpsest")).toHaveCSS("background-color", "rgb(29, 31, 35)");
  await expect(page.getByRole("button", { name: "공유" })).toBeHidden();
  await page.evaluate(() => (location.hash = "#/nope"));
  await expect(page.getByRole("alert")).toContainText("grid, stepper");
});

test("a page may name the public site, which then draws no warning", async ({ page, publish, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await publish('<meta name="palimpsest-site" content="https://example.org/memory"><palimpsest-grader></palimpsest-grader>');
  await press(page, "Share");
  await press(page, "Copy");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^https:\/\/example\.org\/memory\/\?lang=en#\/grader\/1\.[\w-]+$/);
  await expect(page.locator(".share .warning")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(field(page, LINK)).toBeHidden();
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
});

test("a reader's own facts enter a link only once they confirm, each time", async ({ embed }) => {
  const grid = await embed("grid");
  const open = (object) => grid.locator("[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(facts(object))) });
  await press(grid, "Share");
  for (const object of ["barley tea", "plum tea"]) {
    await open(object);
    await expect(grid.getByText("This holds your own data")).toBeVisible();
    await expect(grid.locator(".share textarea")).toHaveCount(0);
    await press(grid, "Put my data in a link");
    await expect(field(grid, LINK)).toBeFocused();
  }
});

for (const [name, attributes, text] of [["stepper", state({ script: ["r1[x] c1"], edit: true }), "r1[salary] c1"], ["grader", "", "my salary"], ["notepad", "", "my salary"], ["recall", "", "my salary"]]) {
  test(`${name} asks before it puts what the reader typed in a link`, async ({ embed }) => {
    const widget = await embed(name, attributes);
    await widget.locator("textarea, [type=text], [type=search]").first().fill(text);
    await press(widget, "Share");
    await expect(widget.getByText("This holds your own data")).toBeVisible();
    await expect(widget.locator(".share textarea")).toHaveCount(0);
  });
}

test("text stays text in a saved figure", async ({ page, embed }) => {
  const text = "</text><script>x</script>&\u0001";
  const grid = await embed("grid", state(facts(text)));
  await press(grid, "Share");
  const { tags, words } = await readSvg(page, await saved(page, grid, "Save as SVG"));
  expect(tags).not.toContain("script");
  expect(tags).not.toContain("parsererror");
  expect(words).toContain("</text><script>x</script>&");
});

test("a link that is cut, too long, or inflates hugely is refused; one that mail has folded opens", async ({ page, publish }) => {
  const whole = /"(.*)"/.exec(state(facts("barley tea")))[1];
  const cases = [
    [whole.slice(0, -9), "cut short"],
    [`1.${"A".repeat(1_000_000)}`, "at most 1,000,000 characters"],
    [`1.${deflateRawSync(Buffer.alloc(200_000_000, " ")).toString("base64url")}`, "16 MB unpacked"],
    [`${whole.slice(0, 40)}%0D%0A ${whole.slice(40)}).`, "barley tea"],
  ];
  await publish(cases.map(([state]) => `<palimpsest-grid loading="eager" state="${state}"></palimpsest-grid>`).join(""));
  for (const [at, [, text]] of cases.entries()) await expect(page.locator(".palimpsest").nth(at)).toContainText(text);
});
