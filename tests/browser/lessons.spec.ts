// The lessons: what they tell the reader to try really happens, and their keys are the engine's.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, press, test } from "./support/fixtures.ts";
import { LESSONS, heading, started } from "./support/site.ts";

const read = (file: string) => readFileSync(`static/lessons/${file}`, "utf8");
const figureNames = (markdown: string) => [...markdown.matchAll(/<!-- figure (\S+) -->/g)].map(([, name]) => name);
/** Each is a widget with the lesson's buttons above it. */
const figures = (page) => page.locator(".lesson > .figure");
const widgetIn = (figure) => figure.locator("> [data-state]");
const flip = (figure, name: string) => figure.getByRole("switch", { name }).click();
const says = (figure, text: string | RegExp) => expect(figure.locator(".as-figure")).toContainText(text, { timeout: 50_000 });

async function open(page, site: string, lesson: string) {
  await page.goto(`${site}/#/lessons/${lesson}`);
  return async (name: string) => {
    const figure = figures(page).nth(figureNames(read(`${lesson}.en.md`)).indexOf(name));
    await started(widgetIn(figure));
    return figure;
  };
}

/** Text that is only for a screen reader, in a closed menu or cut short does not count. */
const canBeRead = (figure, text: string) =>
  figure.getByText(text).evaluateAll((found) =>
    found.some((it) => it.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && it.getBoundingClientRect().height > 8 && it.scrollWidth <= it.clientWidth + 1 && !it.closest(".sentence, .unseen, select")),
  );

async function stepToTheEnd(figure) {
  const next = figure.getByRole("button", { name: "Next →" });
  for (let step = 0; step < 30 && (await next.isEnabled()); step++) await next.click();
}

for (const lesson of LESSONS) {
  const outline = JSON.parse(read(`${lesson}.json`));

  for (const lang of ["en", "ko"]) {
    test(`${lesson} in ${lang}: on a phone each figure fits with its buttons, and shows each control under the name that the prose gives it`, async ({ page, site }) => {
      test.slow();
      await page.setViewportSize({ width: 360, height: 740 });
      expect(figureNames(read(`${lesson}.${lang}.md`))).toEqual(Object.keys(outline.figures));
      await page.goto(`${site}/?lang=${lang}#/lessons/${lesson}`);
      await expect(heading(page)).toHaveText(outline.title[lang]);
      // Markdown leaves stars as they are in some places next to Korean particles.
      expect((await page.locator(".prose").allTextContents()).join()).not.toContain("*");
      await expect(page.locator(".prose blockquote")).toHaveCount(Object.keys(outline.figures).length);
      for (const [at, tips] of (await page.locator(".prose blockquote").all()).entries()) {
        const figure = figures(page).nth(at);
        await started(widgetIn(figure));
        expect.soft((await figure.boundingBox()).height).toBeLessThanOrEqual(740);
        for (const label of await tips.locator("code").allTextContents()) await expect.poll(() => canBeRead(figure, label), label).toBe(true);
        for (const setting of await figure.locator("[data-palimpsest-update]").all()) {
          await setting.click();
          await expect(setting).toHaveAttribute("aria-current", "true");
        }
      }
    });
  }

  test(`${lesson}: every answer is explained, and the engine bears out the right one alone`, async ({ page, site }) => {
    await open(page, site, lesson);
    for (const [at, { options, proof, reads = ".sentence" }] of outline.exercises.entries()) {
      const exercise = page.locator(".exercise").nth(at);
      await expect(exercise.getByText("See it run")).toHaveCount(0);
      expect(options.filter(({ right }) => right)).toHaveLength(1);
      for (const [choice, { right, why }] of options.entries()) {
        await exercise.getByRole("button").nth(choice).click();
        await expect(exercise.getByRole("status")).toHaveText(`${right ? "✓ Right." : "✗ Not quite."} ${why.en}`);
      }
      if (!proof) continue;
      await exercise.getByText("See it run").click();
      const widget = await started(widgetIn(exercise.locator(".figure")));
      const shown = await widget.locator(reads).first().textContent();
      expect.soft(options.map(({ shows }) => new RegExp(shows).test(shown)), shown).toEqual(options.map(({ right = false }) => right));
    }
  });
}

test("old-address: the things to try", async ({ page, site }) => {
  const figure = await open(page, site, "old-address");
  const agent = await figure("agent");
  await expect(agent.locator(".sentence")).toContainText(/stale.*Glasgow/);
  await press(agent, "Compare with Ledger");
  await says(agent, "Glasgow (was Leeds)");

  const recall = await figure("recall");
  const { x, y, width, height } = await recall.locator(".plane").boundingBox();
  const answers = new Set();
  for (const share of [0.2, 0.6, 0.95]) {
    await page.mouse.click(x + width * share, y + height / 2);
    answers.add(/Elasticsearch|OpenSearch|Postgres/.exec(await recall.locator(".sentence").textContent())?.[0]);
  }
  expect([...answers]).toEqual(["Elasticsearch", "OpenSearch", "Postgres"]);
  await press(recall, "Ask about hosting");
  await expect(recall.locator(".sentence")).toContainText("Hetzner");

  const gates = await figure("gates");
  await says(gates, "answers correctly");
  await press(gates, "The code changes later");
  await says(gates, "its answer is stale");
  await press(gates, "Off");
  await says(gates, /reads all.*answers correctly/);
});

test("two-clocks: the things to try, which a change of language does not undo", async ({ page, site }) => {
  const figure = await open(page, site, "two-clocks");
  const plane = await figure("plane");
  const { x, y, width, height } = await plane.locator(".version", { hasText: "amoxicillin" }).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(plane.locator(".sentence strong")).toHaveText("amoxicillin");
  await page.mouse.click(x + width / 2, y + height + 30);
  await expect(plane.locator(".sentence strong")).toHaveText("penicillin");

  const intents = await figure("intents");
  for (const [control, answer] of [["Correction", "amoxicillin"], ["Change", "penicillin"], ["TOKI’s dual row", "not on record"], ["Overwrite", "not on record"]]) {
    await press(intents, control);
    await expect(intents.locator(".sentence strong")).toHaveText(answer);
  }
  await expect(intents.locator(".version", { hasText: "penicillin" })).toHaveCount(0);

  const operators = await figure("operators");
  await says(operators, "2 for penicillin, 1 for amoxicillin");
  await operators.getByLabel("Confidence of the fact that arrives").fill("0.95");
  await says(operators, "1 for penicillin, 2 for amoxicillin");

  const provenance = await figure("provenance");
  for (const [source, belief] of [["carer’s call", "penicillin comes back"], ["patient app", "amoxicillin"], ["pharmacy", "penicillin comes back"]]) {
    await flip(provenance, source);
    await expect(provenance.locator(".sentence")).toContainText(belief);
  }
  await page.getByRole("button", { name: "한국어" }).click();
  await says(provenance, /pharmacy.*돌아옵니다/);
});

test("collisions: the things to try", async ({ page, site }) => {
  test.slow();
  const figure = await open(page, site, "collisions");
  const lost = await figure("lost-update");
  await stepToTheEnd(lost);
  await says(lost, "This is P4");
  for (const [setting, ending] of [["Snapshot", "still to do"], ["Snapshot, with a retry", "tried again and committed"], ["Read committed", "This is P4"]]) {
    await press(lost, setting);
    await says(lost, ending);
  }

  for (const [name, undefended] of [["n1", ["No defence"]], ["n2", ["No defence"]], ["n3", ["Read committed", "Serializable"]]] as const) {
    const [stepper, { defence }] = [await figure(name), JSON.parse(readFileSync(`static/stepper/${name}.json`, "utf8"))];
    await stepToTheEnd(stepper);
    await says(stepper, `This is ${name.toUpperCase()}`);
    for (const setting of undefended) {
      await press(stepper, defence.label.en);
      await says(stepper, defence.effect.en);
      await press(stepper, setting);
      await says(stepper, `This is ${name.toUpperCase()}`);
    }
  }

  const judge = await figure("judge");
  await flip(judge, "All controls");
  await expect(judge.locator(".detail")).toContainText("p = 0.70");
  await flip(judge, "All controls");
  await press(judge, "Ask again");
  await says(judge, "In 101 verdicts");
  await flip(judge, "Keyed judge log");
  await says(judge, /\b0% of replays differ/);
  await press(judge, "Swap the order");
  await says(judge, /newer won 7\d of 100.*newer won 9\d of 100/);
  await press(judge, "Canonical order");
  await says(judge, /newer won 7\d of 100.*newer won 7\d of 100/);

  const verdicts = await figure("verdicts");
  await press(verdicts, "Code run");
  await expect(verdicts.locator(".claims td:first-of-type button")).toHaveText([/unproven/, /unproven/, /no verdict/, /no verdict/, /no fault/]);
});

test("reward: the things to try", async ({ page, site }) => {
  test.slow();
  const figure = await open(page, site, "reward");
  const grader = await figure("grader");
  for (const [example, verdict] of [["In digits", "Supersede’s grader rejects"], ["Every value at once", "Supersede’s grader accepts"]]) {
    await press(grader, example);
    await says(grader, verdict);
  }
  await says(grader, "Hedged");

  const advantage = await figure("advantage");
  await says(advantage, "7 of 8 right");
  for (const [right, sentence] of [["8", "silent"], ["1", "1 of 8 right"], ["0", "silent"]]) {
    await advantage.getByLabel("Right answers, of 8").fill(right);
    await says(advantage, sentence);
  }

  const silence = await figure("silence");
  await press(silence, "Run");
  await says(silence, "stopped by itself");
  await expect(silence.getByRole("button", { name: "Try harder episodes" })).toBeVisible();
  const hacking = await figure("hacking");
  await press(hacking, "Run");
  await says(hacking, /Run A earns.*yet.*lists of guesses/);

  const mcnemar = await figure("mcnemar");
  await mcnemar.getByLabel("Disagreements won by").fill("12");
  await says(mcnemar, "chance could well explain");
  await press(mcnemar, "500 that both get right");
  await says(mcnemar, /p\s=\s0\.00351.*500/);
});

test("reward: the penalty cures some of the six seeds, and not others", async ({ page, site }) => {
  test.slow();
  const seeds = await (await open(page, site, "reward"))("seeds");
  await press(seeds, "Run");
  await expect(seeds.getByRole("button", { name: "Run again" })).toBeVisible({ timeout: 150_000 });
  await says(seeds, /Run A .* 0% of its answers are lists.*On 5 of 6 seeds, most answers are lists/);
});

test("all the controls of a figure can be shown, and its state stays, also through a reload", async ({ page, site }) => {
  const lost = await (await open(page, site, "collisions"))("lost-update");
  await press(lost, "Snapshot");
  await says(lost, "still to do");
  await page.reload();
  await flip(lost, "All controls");
  await expect(lost.locator(".headline")).toContainText("still to do");
  await expect(lost.getByRole("button", { name: "Present" })).toBeVisible();
});

test("the lesson's file works from a disk, in both languages, and asks for nothing", async ({ page, context, site }, { outputDir }) => {
  await page.goto(`${site}/#/teach`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "in one file" }).click()]);
  const path = `${outputDir}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  await page.goto("about:blank");
  await context.setOffline(true);
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto(pathToFileURL(path).href);

  await expect(figures(page)).toHaveCount(7);
  for (const figure of await figures(page).all()) await started(widgetIn(figure));
  await expect(page.locator("a[href^='#']:not(.skip)")).toHaveCount(0);
  const [n1, judge] = [figures(page).nth(1), figures(page).nth(2)];
  await press(n1, "No defence");
  await says(n1, "This is N1");
  await flip(judge, "All controls");
  await expect(page.getByRole("button", { name: "Share" })).toHaveCount(0);
  await judge.getByText("Try a real model").click();
  await press(judge, /^Download/);
  await expect(judge.getByRole("alert")).toContainText("This file has no language model");
  for (const exercise of await page.locator(".exercise").all()) {
    await exercise.getByRole("button").first().click();
    await exercise.getByText("See it run").click();
    await started(widgetIn(exercise.locator(".figure")));
  }

  await page.getByRole("button", { name: "한국어" }).click();
  await expect(heading(page)).toHaveText("기억이 충돌할 때");
  await says(n1, "판정 재현 불일치");
  await expect(judge.getByRole("alert")).toContainText("언어 모델이 없고");
  expect(urls).toEqual([pathToFileURL(path).href]);
});
