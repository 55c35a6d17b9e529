import { readFile } from "node:fs/promises";
import { expect, press, state, test } from "./support/fixtures.ts";

const SLOW = { timeout: 50_000 };
const readings = (widget, title: string) => widget.locator("figure", { hasText: title }).locator(".readings span");
const percents = async (widget, title: string) => (await readings(widget, title).allTextContents()).map((text) => parseInt(text.slice(2)));
const rests = (widget) => expect(widget.getByRole("button", { name: "Pause" })).toBeHidden(SLOW);

test("it learns, stops by itself, and harder episodes bring the signal back", async ({ embed }) => {
  const widget = await embed("training");
  const height = (await widget.boundingBox()).height;
  await expect(widget.locator(".detail")).toContainText("not a language model");
  await expect(widget.locator(".sentence")).toContainText("stopped by itself", SLOW);
  expect((await percents(widget, "Held-out accuracy"))[0]).toBeGreaterThan(90);
  await expect(readings(widget, "Silent groups")).toHaveText("A 100%");
  await expect(widget.locator(".advantage")).toHaveText(Array(8).fill("0.00"));
  expect((await widget.boundingBox()).height).toBe(height);

  await press(widget, "Try harder episodes");
  await expect.poll(async () => (await percents(widget, "Silent groups"))[0]).toBeLessThan(80);
  await press(widget, "Pause");
  await expect(widget.locator(".sentence")).toContainText("On harder episodes");
  await expect(widget.locator("polyline.seam")).toHaveCount(4);
});

test("it steps, resets, repeats itself and reads back its own scenario", async ({ embed }) => {
  const widget = await embed("training", state({ runs: [{ seed: 3, variant: "mean" }], step: 19 }));
  await expect(widget.locator(".sentence")).toContainText("paused at step 19", SLOW);
  await press(widget, "Step");
  await expect(widget.locator(".sentence")).toContainText("paused at step 20");
  const [group, saved] = [await widget.locator(".inside").textContent(), await widget.evaluate((element) => element.scenario)];
  const rows = await widget.locator("tbody tr").evaluateAll((rows) => rows.map(({ cells }) => [0, 1].map((at) => Number(cells[at].textContent.replace("−", "-")))));
  const mean = rows.reduce((sum, [reward]) => sum + reward, 0) / 8;
  expect(mean).toBeGreaterThan(0);
  for (const [reward, advantage] of rows) expect(Math.abs(reward - mean - advantage)).toBeLessThan(0.006);

  await widget.locator(".chart").first().click({ position: { x: 41, y: 50 } });
  await expect(widget.getByRole("slider", { name: "Inside step 1 of run A" })).toHaveValue("1");
  await press(widget, "Reset");
  await expect(widget.locator(".sentence")).toContainText("Before training");

  const again = await embed("training", 'src="saved.json"', { files: { "saved.json": saved } });
  await expect(again.locator(".sentence")).toContainText("paused at step 20", SLOW);
  expect(await again.locator(".inside").textContent()).toBe(group);
});

test("a lenient grader pays for lists, and the widget says what λ does not mend", async ({ embed }) => {
  const widget = await embed("training", 'preset="hacking"');
  await rests(widget);
  await expect(widget.locator(".sentence")).toContainText("lists of guesses");
  const [[lenient, penalised], [hacked, , strict]] = [await percents(widget, "old value"), await percents(widget, "Held-out accuracy")];
  expect(lenient - penalised).toBeGreaterThan(30);
  expect(strict - hacked).toBeGreaterThan(60);
  await press(widget, /^B Supersede’s grader, λ = 1/);
  await expect(widget.locator(".sentence")).toContainText("other seeds may go on listing");
});

test("gate runs are compared, overlaid and watched", async ({ embed }) => {
  const widget = await embed("training", 'preset="gates"');
  await rests(widget);
  const [mixed, plain] = await percents(widget, "Right update gates");
  expect(mixed).toBeGreaterThan(plain);
  await widget.getByText("Watch it play").click();
  await expect(widget.locator(".answer .chip").last()).toHaveText("correct");
  await widget.getByText("Add a run of your own").click();
  await widget.getByRole("slider", { name: "Weight" }).fill("0.5");
  await press(widget, "Train it");
  await expect(widget.locator(".sentence")).toContainText("run C (α = 0.5)", SLOW);
  await expect(widget.locator(".chart polyline.run-2")).toHaveCount(4);
  await press(widget, "Remove run A");
  await expect(readings(widget, "Right update gates")).toHaveCount(2);
});

test("a bad setting is named, and the manual's scenario opens", async ({ embed, page, publish }) => {
  await publish(`<palimpsest-training ${state({ runs: [{ alpha: 2 }] })}></palimpsest-training>`);
  await expect(page.getByRole("alert")).toContainText("alpha must be from 0 to 1");
  const [, json] = /```json training\n(.*?)```/s.exec(await readFile("docs/training.md", "utf8"));
  await expect((await embed("training", state(JSON.parse(json)))).locator(".runs li")).toHaveCount(2);
});
