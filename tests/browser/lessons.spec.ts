// The lessons: what they tell the reader to try really happens, and their keys are the engine's.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, press, test } from "./support/fixtures.ts";
import { LESSONS, heading, started } from "./support/site.ts";

const read = (file: string) => readFileSync(`static/lessons/${file}`, "utf8");
const figureNames = (markdown: string) => [...markdown.matchAll(/<!-- figure (\S+) -->/g)].map(([, name]) => name);
const figures = (page) => page.locator(".lesson > .figure > *");
const flip = (widget, name: string) => widget.getByRole("switch", { name }).click();
const says = (widget, text: string | RegExp) => expect(widget.locator(".headline")).toContainText(text, { timeout: 50_000 });

async function open(page, site: string, lesson: string) {
  await page.goto(`${site}/#/lessons/${lesson}`);
  return (name: string) => started(figures(page).nth(figureNames(read(`${lesson}.en.md`)).indexOf(name)));
}

for (const lesson of LESSONS) {
  const outline = JSON.parse(read(`${lesson}.json`));

  for (const lang of ["en", "ko"]) {
    test(`${lesson} in ${lang}: each figure starts, and has the controls that the prose names`, async ({ page, site }) => {
      expect(figureNames(read(`${lesson}.${lang}.md`))).toEqual(Object.keys(outline.figures));
      await page.goto(`${site}/?lang=${lang}#/lessons/${lesson}`);
      await expect(heading(page)).toHaveText(outline.title[lang]);
      // Markdown leaves stars as they are in some places next to Korean particles.
      expect((await page.locator(".prose").allTextContents()).join()).not.toContain("*");
      await expect(page.locator(".prose blockquote")).toHaveCount(Object.keys(outline.figures).length);
      for (const [at, tips] of (await page.locator(".prose blockquote").all()).entries()) {
        const figure = await started(figures(page).nth(at));
        for (const label of await tips.locator("code").allTextContents()) {
          await expect.soft(figure.getByText(label).filter({ visible: true }).or(figure.locator("select:visible", { hasText: label })).first(), label).toBeVisible();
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
      const widget = await started(exercise.locator(".figure > *"));
      const shown = await widget.locator(reads).first().textContent();
      expect.soft(options.map(({ shows }) => new RegExp(shows).test(shown)), shown).toEqual(options.map(({ right = false }) => right));
    }
  });
}

test("old-address: the things to try", async ({ page, site }) => {
  const figure = await open(page, site, "old-address");
  const agent = await figure("agent");
  await says(agent, "Glasgow");
  await expect(agent.locator(".pad")).not.toContainText("Glasgow");
  await agent.getByLabel("Compare with").selectOption("Ledger");
  await agent.getByRole("button", { name: /\b8\b/ }).first().click();
  await expect(agent.locator(".pad").last()).toContainText("Glasgow (was Leeds)");

  const recall = await figure("recall");
  for (const [date, answer] of [["2024-03-01", "Elasticsearch"], ["2025-01-01", "OpenSearch"], ["2025-07-01", "Postgres"]]) {
    await recall.getByLabel("As of", { exact: true }).fill(date);
    await recall.getByLabel("As of", { exact: true }).press("Enter");
    await says(recall, answer);
  }
  await press(recall, "Who does our hosting?");
  await says(recall, "Hetzner");

  const gates = await figure("gates");
  await expect(gates.locator(".answer .chip")).toHaveText(["correct", "correct"]);
  await gates.getByLabel("Task").selectOption("The code changes later");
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
  await expect(operators.locator(".way .winner")).toHaveText(["amoxicillin", "penicillin", "penicillin"]);
  await operators.getByLabel("Confidence").last().fill("0.95");
  await expect(operators.locator(".way .winner")).toHaveText(["amoxicillin", "amoxicillin", "penicillin"]);

  const provenance = await figure("provenance");
  for (const [source, belief] of [["x4", "penicillin comes back"], ["x2", "amoxicillin"], ["x3", "penicillin comes back"]]) {
    await flip(provenance, source);
    await says(provenance, belief);
  }
  await page.getByRole("button", { name: "한국어" }).click();
  await says(provenance, /x3.*돌아옵니다/);
});

test("collisions: the things to try", async ({ page, site }) => {
  const figure = await open(page, site, "collisions");
  const lost = await figure("lost-update");
  await press(lost, "Skip to the end");
  await says(lost, "P4");
  await press(lost, "Snapshot");
  await says(lost, "still to do");
  await flip(lost, "Retry after an abort");
  await says(lost, "tried again and committed");

  for (const [name, levels] of [["n1", ["Read committed", "Serializable"]], ["n2", ["Snapshot"]], ["n3", ["None", "Read committed", "Snapshot", "Serializable"]]] as const) {
    const stepper = await figure(name);
    await press(stepper, "Skip to the end");
    for (const level of levels) {
      await press(stepper, level);
      await says(stepper, `This is ${name.toUpperCase()}`);
    }
    await flip(stepper, "Defence");
    await says(stepper, JSON.parse(readFileSync(`static/stepper/${name}.json`, "utf8")).defence.effect.en);
  }

  const judge = await figure("judge");
  await press(judge, "100 times");
  await flip(judge, "Keyed judge log");
  await says(judge, "0% of replays differ");
  await flip(judge, "Keyed judge log");
  await press(judge, "⇅ Swap the order");
  await says(judge, "p = 0.90");

  const verdicts = await figure("verdicts");
  await press(verdicts, "Code run");
  const observed = (await verdicts.locator(".claims td:first-of-type button").allTextContents()).map((cell) => cell.at(-1));
  expect(observed).toEqual(["–", "–", "–", "–", "X"]);
});

test("reward: the things to try", async ({ page, site }) => {
  test.slow();
  const figure = await open(page, site, "reward");
  const grader = await figure("grader");
  for (const [example, verdict] of [["In digits", "Supersede’s grader rejects"], ["Every value at once", "Supersede’s grader accepts"]]) {
    await press(grader, example);
    await says(grader, verdict);
  }

  const advantage = await figure("advantage");
  await says(advantage, "7 of 8 right");
  await press(advantage, /reward 0$/);
  await says(advantage, "silent");
  await press(advantage, "Reset");
  await advantage.getByRole("slider", { name: "Chance" }).fill("0.97");
  await expect(advantage.getByText(/Sampled groups: ([5-9]|10) of 10 silent/)).toBeVisible();

  const silence = await figure("silence");
  await press(silence, "Run");
  await says(silence, "stopped by itself");
  await expect(silence.getByRole("button", { name: "Try harder episodes" })).toBeVisible();
  const hacking = await figure("hacking");
  await press(hacking, "Run");
  await says(hacking, /Run A earns.*yet.*lists of guesses/);

  const mcnemar = await figure("mcnemar");
  await mcnemar.getByLabel("Both right").last().fill("500");
  await says(mcnemar, /p\s=\s0\.00351.*519/);
  await mcnemar.getByLabel("Only the first right").fill("10");
  await says(mcnemar, "chance could well explain");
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
  for (const figure of await figures(page).all()) await started(figure);
  await expect(page.getByRole("button", { name: "Share" })).toHaveCount(0);
  await expect(page.locator("a[href^='#']:not(.skip)")).toHaveCount(0);
  const [n1, judge] = [figures(page).nth(1), figures(page).nth(2)];
  await press(n1, "Skip to the end");
  await says(n1, "This is N1");
  await judge.getByText("Try a real model").click();
  await press(judge, /^Download/);
  await expect(judge.getByRole("alert")).toContainText("This file has no language model");
  for (const exercise of await page.locator(".exercise").all()) {
    await exercise.getByRole("button").first().click();
    await exercise.getByText("See it run").click();
    await started(exercise.locator(".figure > *"));
  }

  await page.getByRole("button", { name: "한국어" }).click();
  await expect(heading(page)).toHaveText("기억이 충돌할 때");
  await says(n1, "판정 재현 불일치");
  await expect(judge.getByRole("alert")).toContainText("언어 모델이 없고");
  expect(urls).toEqual([pathToFileURL(path).href]);
});
