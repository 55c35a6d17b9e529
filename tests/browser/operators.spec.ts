import { expectFitsEverywhere } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { expectSteadyThrough } from "./support/steady.ts";

const LONG = "a text that goes on and on ".repeat(12);

test("operators: the fields, the answer and Undo are wired to the four cards", async ({ embed }) => {
  const widget = await embed("operators");
  const winners = widget.locator(".way .winner");
  await press(widget, "Replace");
  await expect(winners).toHaveText(["amoxicillin", "penicillin", "amoxicillin", "penicillin"]);
  await widget.getByLabel("Confidence").last().fill("0.95");
  await widget.getByLabel("Source").first().fill("a rumour");
  await expect(winners).toHaveText(["amoxicillin", "amoxicillin", "amoxicillin"]);
  await widget.getByLabel("Value").first().fill("");
  await expect(widget.locator(".sentence")).toHaveText("The fact on file needs a value.");
  await press(widget, "Undo");
  await expect(widget.getByLabel("Value").first()).toHaveValue("penicillin");
  await expect(widget.getByLabel("Source").first()).toHaveValue("a rumour");
});

test("operators: pressing builds the pipeline and the policy", async ({ embed }) => {
  const widget = await embed("operators", 'preset="late-letter"');
  await expect(widget.locator(".piped")).toHaveText("SeoulRule 1: the later start.");
  await expect(widget.locator(".lattice small").first()).toHaveText("covers 9 of 16");
  await widget.getByText("The policy that per-rule follows").click();
  await press(widget, "1 · The later start ✕");
  await expect(widget.locator(".piped .winner")).toHaveText("Daegu");
  await press(widget, "2 · Per-rule ✕");
  await press(widget, "+ Await confirmation");
  await expect(widget.locator(".lattice .join span")).toHaveText("snapshot + callback");
  await expect(widget.locator(".lattice .refused")).toHaveCount(4);
  await expect(widget.locator(".piped")).toContainText("pending");
});

test("operators: the switch changes the case, and a topic stays only with its facts", async ({ embed }) => {
  const widget = await embed("operators");
  await press(widget, "Jun’s city");
  await expect(widget.locator(".sentence")).toContainText("1 for Seoul, 2 for Daegu");
  await expect(widget.locator(".detail")).toContainText("Jun’s city");
  await widget.getByLabel("Value").first().fill("tea");
  await expect(widget.locator(".detail")).not.toContainText("Jun’s city");
  await expect(widget.getByRole("button", { pressed: true })).toHaveCount(0);
  await press(widget, "Reset");
  await expect(widget.getByRole("button", { pressed: true })).toHaveText("Alice’s prescription");
});

test("operators: in the figure, an operator moves under the fact that it picks", async ({ embed }) => {
  const widget = await embed("operators", 'layout="figure"');
  const left = async (selector: string) => Math.round((await widget.locator(selector).nth(1).boundingBox()).x);
  expect(await left(".way")).toBeLessThan(await left(".facts li"));
  await widget.getByRole("slider").fill("0.95");
  await press(widget, "Keep");
  await expect(widget.locator(".winner")).toHaveText(["amoxicillin", "amoxicillin", "penicillin", "penicillin"]);
  await expect.poll(() => left(".way")).toBe(await left(".facts li"));
});

const fact = (object: unknown, source: unknown, confidence: number) => ({ object, source, confidence, valid_from: "2024-03-01" });

test("operators: the height holds as the confidence and the answer change", async ({ page, embed }) => {
  test.slow();
  const sure = (confidence: number) => ({ facts: [fact("penicillin", "doctor", 0.9), fact("amoxicillin", "pharmacy", confidence)] });
  await expectSteadyThrough(page, await embed("operators"), [{ accepted: true }, { accepted: false }, sure(0.9), { accepted: true }, sure(1)]);
});

test("operators: an author's largest scenarios fit the figure", async ({ embed }) => {
  for (const scenario of [{ topic: LONG, facts: [fact(LONG, LONG, 0.5), fact(`Not ${LONG}`, "", 0.4)], authority: [LONG], rules: ["authority"] }, { facts: [fact("", "", 2), fact("", "", 2)] }]) {
    const widget = await embed("operators", `layout="figure" ${state(scenario)}`);
    await expectFitsEverywhere(widget, JSON.stringify(scenario).slice(0, 30));
  }
});
