// Short runs, to see that the controls are wired. What the presets learn is tested natively.

import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expectFits } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { expectSteady } from "./support/steady.ts";

const SLOW = { timeout: 30_000 };
const says = (widget: Locator, words: string) => expect(widget.locator(".sentence")).toContainText(words, SLOW);
const readings = (widget: Locator, title: string) => widget.locator("figure", { hasText: title }).locator(".readings span");

test("it trains without moving the page, and goes on to harder episodes until it is paused", async ({ embed }) => {
  // Nothing fits in one character, so every group ties.
  const widget = await embed("training", state({ runs: [{ budget: 1, groups: 1, harder: { facts: 2 } }], step: 0 }));
  await says(widget, "Before training");
  const height = (await widget.boundingBox()).height;
  await press(widget, /^Run$/);
  await says(widget, "stopped by itself");
  await expect(readings(widget, "Silent groups")).toHaveText("A 100%");
  await expect(widget.locator(".advantage")).toHaveText(Array(8).fill("0.00"));
  expect((await widget.boundingBox()).height).toBe(height);
  await expect(widget.getByRole("button", { name: "Undo" })).toBeDisabled();

  await press(widget, "Try harder episodes");
  await says(widget, "On harder episodes");
  await expect(widget.locator("polyline.seam")).toHaveCount(4);
  await press(widget, "Falling silent");
  await press(widget, "Pause");
  await says(widget, "is paused at step");
});

test("it steps, looks inside a step, resets and reads back its own scenario", async ({ page, embed }) => {
  const widget = await embed("training", state({ runs: [{ seed: 3, variant: "mean" }], step: 4 }));
  await says(widget, "paused at step 4");
  await press(widget, "Step");
  await says(widget, "paused at step 5");
  await expect(widget.getByRole("slider", { name: "Inside run A" })).toHaveValue("5");
  const [group, saved] = [await widget.locator(".inside").textContent(), await widget.evaluate((element) => element.scenario)];

  await widget.locator(".chart").first().click({ position: { x: 41, y: 50 } });
  const slider = widget.getByRole("slider", { name: "Inside run A" });
  await expect(slider).toHaveValue("1");
  await slider.hover({ position: { x: 8, y: 18 } });
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + 18, { steps: 6 });
  await page.mouse.up();
  await expect(widget.getByRole("slider", { name: "Inside run A" })).toHaveValue("4");
  await press(widget, "Back to step 0");
  await says(widget, "Before training");
  await press(widget, "Reset");
  await says(widget, "paused at step 4");

  const again = await embed("training", 'src="saved.json"', { files: { "saved.json": saved } });
  await says(again, "paused at step 5");
  expect(await again.locator(".inside").textContent()).toBe(group);
});

test("runs are watched, overlaid and chosen, and one that was removed comes back with Undo", async ({ embed }) => {
  const widget = await embed("training", state({ runs: [{ task: "gates", steps: 2, chunks: 4 }] }));
  await says(widget, "At step 2, run A");
  await widget.getByText("Watch it play").click();
  await expect(widget.locator(".answer .chip")).toHaveCount(2);
  await widget.getByText("Add a run of your own").click();
  await widget.getByRole("slider", { name: "Weight" }).fill("0.5");
  await press(widget, "Train it");
  await says(widget, "run B (α = 0.5)");
  await expect(widget.locator(".chart polyline.run-1")).toHaveCount(4);
  const gates = readings(widget, "Right update gates");
  const both = await gates.allTextContents();
  await press(widget, "Remove run A");
  await expect(gates).toHaveText([both[1]]);
  await press(widget, "Undo");
  await expect(gates).toHaveText(both, SLOW);
  await press(widget, /^A α\s=\s0.9/);
  await says(widget, "run A (α = 0.9)");
});

test("it shows the language model's recorded run, and a group from any step", async ({ embed }) => {
  const { steps } = JSON.parse(readFileSync("models/notes/grpo.json", "utf8"));
  const widget = await embed("training", state({ preset: "silence", step: 0 }));
  await widget.getByText("A language model, recorded").click();
  await expect(widget.locator(".headline")).toContainText("Recorded: a real run of HuggingFaceTB/SmolLM2-135M-Instruct");
  const half = steps.slice(0, steps.length / 2);
  const early = half.reduce((sum, { reward }) => sum + reward, 0) / half.length;
  await expect(widget.getByText("The mean reward is")).toContainText(`${early.toFixed(2)} over the first ${half.length} steps`);
  await expect(widget.locator(".scores")).toContainText("These scores flatter it");
  await widget.getByRole("slider", { name: "Inside the run" }).fill(String(steps.length));
  const { question, samples } = steps.at(-1).group;
  await expect(widget.locator(".asked:visible")).toContainText(question);
  await expect(widget.locator(".recorded:not(.other) tbody tr > :first-child")).toHaveText(samples.map(({ reward }) => reward.toFixed(2)));
  expect(JSON.parse(await widget.evaluate((host) => host.scenario))).toMatchObject({ recorded: true, inside: steps.length });
});

test("the recorded run is fetched only when it is shown, and a failure is told", async ({ page, embed, errors }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const widget = await embed("training", state({ preset: "silence", step: 0 }));
  await says(widget, "Before training");
  expect(fetched.filter((url) => url.includes("recorded-run"))).toEqual([]);
  await page.route(/recorded-run.*wasm/, (route) => route.abort());
  await press(widget, "A language model, recorded");
  await expect(widget.getByRole("alert")).toBeVisible();
  await page.unrouteAll();
  await press(widget, "Reset");
  await press(widget, "A language model, recorded");
  await says(widget, "Examples took the language model");
  errors.length = 0;
});

test("the figure trains, and fits a phone with six seeds or the recorded run", async ({ page, embed }) => {
  await page.setViewportSize({ width: 336, height: 740 });
  const widget = await embed("training", state({ runs: [{ steps: 2, groups: 1, grader: "supersede", lambda: 1 }] }));
  await press(widget, "Try 6 seeds");
  await says(widget, "6 seeds");
  await widget.evaluate((element) => element.setAttribute("layout", "figure"));
  await expect(widget.locator(".as-figure .chart polyline.run-5")).toHaveCount(2);
  await expectFits(widget, "six seeds");
  await widget.evaluate((element) => element.update({ step: 0 }));
  await press(widget, /^Run$/);
  await says(widget, "used all its 2 steps");
  await widget.evaluate((element) => element.update({ recorded: true }));
  await expect(widget.locator("[part=credit]")).toContainText("Recorded: a real run");
  await widget.getByRole("slider").fill("1");
  await expect(widget.locator(".readings")).toHaveText(JSON.parse(readFileSync("models/notes/grpo.json", "utf8")).steps[0].reward.toFixed(2));
  await expectFits(widget, "recorded");
});

for (const lang of ["en", "ko"]) {
  test(`in ${lang}, the page stays still as runs train and as the recorded steps go by`, async ({ page, embed }) => {
    test.slow();
    for (const runs of [[{ steps: 20, groups: 4, grader: "supersede" }], [0.9, 1].map((alpha) => ({ task: "gates", steps: 20, groups: 4, alpha }))]) {
      const widget = await embed("training", state({ runs, step: 0 }), { lang });
      const button = widget.locator("[part=main-control] .primary");
      await expect(button).toHaveText(/^(Run|학습)$/, SLOW);
      await expectSteady(page, widget, [() => button.click(), () => expect(button).toHaveText(/again|다시/, SLOW)]);
    }
    const recorded = await embed("training", state({ preset: "silence", step: 0, recorded: true }), { lang });
    await expectSteady(page, recorded, ["2", "5", "9"].map((step) => () => recorded.getByRole("slider").fill(step)));
  });
}
