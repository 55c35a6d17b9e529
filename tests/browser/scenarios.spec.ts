// Every widget saves its whole state, and opens it again to the same picture.

import { readFile } from "node:fs/promises";
import registry from "../../web/registry.json" with { type: "json" };
import { expect, press, state, test } from "./support/fixtures.ts";

const TEXTS = ["", "7", "1 0 0.5", "2024-05-05", "0001-01-01", "9999-12-31", '한글 <b id="x">"\\', "r1[x] w2[x] c2 w1[x] c1", "a^2 + b"];
const SAVES = 12;
const STEPS_BETWEEN_SAVES = 14;

/** Runs in the page. Returns the first difference between a widget and its copy, or else every scenario saved. */
async function walk(host, { texts, saves, steps }) {
  let [seed, changes] = [7, 0];
  const pick = (items) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
  const tick = () => new Promise((resolve) => scheduler.postTask(resolve, { priority: "background" }));
  const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)].filter((found) => found.checkVisibility());
  const act = () => {
    const controls = all(host, "button, summary, select, textarea, input:not([type=file]), .plane");
    const skipped = /CSV|JSON|MiniLM|Download|내려받아|Connect|연결|Save|저장|Present|발표|▶|Share|공유|generated ep|^(Run|Train it|Try harder|학습|다시 학습)/;
    const control = pick(controls.filter((found) => found.matches("select") || !skipped.test(found.textContent)));
    if (control.matches("button, summary, [type=checkbox]")) return control.click();
    if (control.matches("select")) control.selectedIndex = pick([...control.options].filter(({ text }) => !/generated ep|생성한/.test(text))).index;
    else if (control.type === "range") control.value = Number(control.min) + pick([0, 0.3, 0.7, 1]) * (control.max - control.min);
    else if (!control.matches(".plane")) control.value = pick(control.type === "date" ? texts.filter((text) => /^(\d{4}-\d\d-\d\d)?$/.test(text)) : texts);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    control.dispatchEvent(new KeyboardEvent("keydown", { key: pick(["ArrowLeft", "ArrowRight", "ArrowUp", "Enter"]), bubbles: true }));
  };
  const trainer = (element) => all(element, ".transport .primary").find((button) => /Pause|일시 정지/.test(button.textContent));
  const rest = async (element) => {
    do await tick();
    while (element.dataset.state === "loading" || trainer(element));
  };
  // What is half typed is not saved, so its complaint is left out.
  const picture = (element) => {
    const drawn = all(element, ".headline, [data-figure]").map((part) => part.cloneNode(true));
    for (const part of drawn) for (const aside of part.querySelectorAll(".alert, [part~=controls]")) aside.remove();
    const chosen = all(element, "[data-figure] :is([aria-pressed=true], [aria-expanded=true], [aria-current])");
    return [element.scenario, ...drawn.map((part) => part.textContent), ...chosen.map((part) => part.ariaLabel ?? part.textContent)];
  };
  host.addEventListener("palimpsest-change", () => (changes += 1));
  const scenarios = [];
  for (let save = 0; save < saves; save++) {
    if (save === saves / 2) host.lang = "ko";
    for (let step = 0; step < (save ? steps : 0); step++) {
      const [before, heard] = [host.scenario, changes];
      act();
      await tick();
      if (host.scenario !== before && changes === heard) return { unheard: [before, host.scenario] };
    }
    trainer(host)?.click();
    await rest(host);
    let copy, saved;
    // A press that had to fetch a bundle may take effect while the copy starts.
    while (saved !== host.scenario) {
      copy?.remove();
      saved = host.scenario;
      copy = Object.assign(document.createElement(host.localName), { lang: host.lang, loading: "eager", scenario: saved });
      document.body.append(copy);
      await rest(copy);
    }
    const [original, reopened] = [host, copy].map(picture);
    if (String(original) !== String(reopened)) return { original, reopened: copy.dataset.state === "error" ? copy.shadowRoot.textContent : reopened };
    copy.remove();
    scenarios.push(original[0]);
  }
  return { scenarios };
}

for (const { name } of registry) {
  test(`${name} comes back as it was left, all along a seeded walk`, async ({ embed }) => {
    test.slow();
    const widget = await embed(name);
    await expect(widget.locator("[data-figure]").first()).toBeVisible();
    const { original, reopened, unheard, scenarios } = await widget.evaluate(walk, { texts: TEXTS, saves: SAVES, steps: STEPS_BETWEEN_SAVES });
    expect(reopened).toEqual(original);
    expect(unheard).toBeUndefined();
    expect(new Set(scenarios.map((text) => JSON.stringify(JSON.parse(text)))).size).toBeGreaterThan(3);
    expect(scenarios[0].length).toBeLessThan(200);
  });

  test(`${name} reports no change until there is one`, async ({ page, embed }) => {
    await page.addInitScript(() => addEventListener("palimpsest-change", () => (window.hasChanged = true)));
    const widget = await embed(name, 'hide="controls details files"');
    await expect(widget.locator(".sentence")).not.toBeEmpty();
    await expect(widget.locator("[data-figure]").first()).toBeVisible();
    await expect(widget.locator(":is([part~=controls], [part~=details], [part~=files]):visible, label:has([type=file]):visible")).toHaveCount(0);
    expect(await page.evaluate(() => window.hasChanged)).toBeUndefined();
  });
}

test("the manual has a scenario for every widget, and each opens and saves", async ({ embed }) => {
  const examples = [...(await readFile("docs/scenarios.md", "utf8")).matchAll(/```json (\w+)\n(.*?)```/gs)];
  expect(new Set(examples.map(([, name]) => name))).toEqual(new Set(registry.map(({ name }) => name)));
  const saved = async (name, json) => (await embed(name, 'src="it.json"', { files: { "it.json": json } })).evaluate((element) => element.scenario);
  for (const [, name, json] of examples) {
    const once = await saved(name, json);
    expect(await saved(name, once), name).toBe(once);
  }
});

test("an example that was saved in English opens in Korean", async ({ embed }) => {
  for (const name of ["grid", "stepper", "operators", "provenance", "notepad", "recall", "grader"]) {
    const saved = await (await embed(name)).evaluate((element) => JSON.parse(element.scenario));
    const expected = await (await embed(name, "", { lang: "ko" })).locator(".palimpsest").innerText();
    expect(await (await embed(name, state(saved), { lang: "ko" })).locator(".palimpsest").innerText()).toBe(expected);
  }
});

test("the reader's own facts, notes and chats are marked private, and stay so when reopened", async ({ embed }) => {
  const file = (text) => ({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  const ways = {
    grid: (widget) => widget.locator("[type=file]").setInputFiles(file("subject,predicate,object,valid_from\nMina,desk,3F,2024-01-01")),
    recall: (widget) => widget.locator("[type=file]").setInputFiles(file("text,date\nMy desk is on 3F.,2024-01-01")),
    agent: async (widget) => {
      await widget.getByRole("combobox", { name: "Conversations" }).selectOption("Your own…");
      await widget.getByLabel("Pasted conversations").fill("User: My desk is on 3F.");
      await press(widget, "Use this text");
    },
  };
  const saved = (widget) => widget.evaluate((element) => JSON.parse(element.scenario));
  for (const [name, bring] of Object.entries(ways)) {
    const widget = await embed(name);
    expect(await saved(widget)).not.toHaveProperty("private");
    await bring(widget);
    await expect.poll(() => saved(widget)).toMatchObject({ private: true });
    expect(await saved(await embed(name, state(await saved(widget))))).toMatchObject({ private: true });
  }
});

test("markup in any text of a scenario stays text", async ({ page, embed }) => {
  const MARKUP = '<img id="planted"></svg><b id="planted">';
  // Fields that hold free text. Both ends of a reference get the same addition.
  const FREE = /^(subject|predicate|object|source|title|story|harm|topic|older|newer|question|gold|answer|first|second|model|text|query|user|when)$/;
  const examples = [...(await readFile("docs/scenarios.md", "utf8")).matchAll(/```json (\w+)\n(.*?)```/gs)];
  let shown = 0;
  for (const [, name, json] of examples.filter(([, , json]) => !/"preset"|"story": "year"/.test(json))) {
    const planted = JSON.parse(json, (key, value) => (FREE.test(key) && typeof value === "string" ? value + MARKUP : value));
    const widget = await embed(name, state(planted));
    shown += Number((await widget.locator(".palimpsest").textContent()).includes("<img"));
    await expect(page.locator("#planted")).toHaveCount(0);
  }
  expect(shown).toBeGreaterThanOrEqual(9);
});
