// What a teacher does with the stepper in front of a class.

import { readFile } from "node:fs/promises";
import { expect, press, state, test } from "./support/fixtures.ts";

const textbook = (script, more = {}) => state({ script: [script], isolation: "read-committed", ...more });
const LOST = "r1[x] w2[x] c2 w1[x] c1";

test("dragging a step changes the order and the verdict, and the old order is kept", async ({ page, embed }) => {
  const stepper = await embed("stepper", textbook(LOST, { step: 99 }));
  const [from, to] = await Promise.all(["r1[x]", "c2"].map((step) => stepper.locator(".event", { hasText: step }).boundingBox()));
  await page.mouse.move(from.x + 60, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(from.x + 60, to.y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(stepper.locator(".event code")).toHaveText(["w2[x]", "c2", "r1[x]", "w1[x]", "c1"]);
  await expect(stepper.locator(".serial")).toHaveText("T2 → T1");
  await expect(stepper.locator(".orders button")).toHaveText(["As written ✗ P4", "Order 2 ✓ sound"]);
  await press(stepper, /As written/);
  await expect(stepper.locator(".sentence")).toContainText("P4");
});

test("buttons move a step and branch, and the editor shows the new order", async ({ embed }) => {
  const stepper = await embed("stepper", textbook(LOST, { step: 4, edit: true }));
  const script = stepper.getByRole("textbox");
  await press(stepper, "↑ earlier");
  await expect(script).toHaveValue("r1[x] w2[x] w1[x] c2 c1");
  await expect(stepper.locator(".sentence")).toContainText("has to wait for T2");
  await press(stepper, "Start over");
  await press(stepper, "T2 next");
  await expect(script).toHaveValue("w2[x] r1[x] w1[x] c2 c1");
  await expect(stepper.locator(".progress")).toContainText("Step 1 of");
});

test("the levels stand side by side", async ({ embed }) => {
  const stepper = await embed("stepper", 'preset="a5b"');
  await stepper.getByText("Compare the levels").click();
  await expect(stepper.locator(".compare tr:last-child td .chip")).toHaveText(["✗ A5B", "✗ A5B", "✗ A5B", "✓ sound, T2 aborted"]);
});

test("the orders are counted, and one that goes wrong can be shown", async ({ embed }) => {
  const stepper = await embed("stepper", textbook("r1[x] r1[x] c1 w2[x] c2"));
  await stepper.getByText("Try every order").click();
  const survey = stepper.locator(".survey");
  await expect(survey.locator("tbody tr:not(:first-child) td:nth-child(2)")).toHaveText(["2 of 10", "0 of 10", "0 of 10"]);
  await survey.getByRole("button").nth(1).click();
  await expect(stepper.locator(".sentence")).toContainText("P2");
});

test("predictions are asked for, marked and scored, and nothing is given away", async ({ embed }) => {
  const stepper = await embed("stepper", textbook("w1[x=1] w2[x=2] c1 c2", { isolation: "snapshot", step: 99 }));
  const panel = stepper.locator(".predict");
  await stepper.getByRole("switch", { name: "Predict first" }).click();
  await expect(stepper.getByRole("button", { name: /stops waiting|40001/ })).toHaveCount(0);
  await press(panel, "It stays sound");
  await press(stepper, "Next →");
  await press(panel, "writes 1 row");
  await expect(panel).toContainText("✗ You said: writes 1 row");
  await press(stepper, "Next →");
  await press(panel, "aborted, 40001");
  await press(stepper, "Skip to the end");
  await expect(panel).toContainText("Predictions right: 2 of 3.");
});

test("presenting enlarges the type and takes a remote control's keys", async ({ page, embed }) => {
  const stepper = await embed("stepper");
  const height = async () => (await stepper.locator(".badge").first().boundingBox()).height;
  const before = await height();
  await stepper.locator(".stage").evaluate((stage) => {
    const request = stage.requestFullscreen.bind(stage);
    stage.requestFullscreen = () => ((stage.dataset.requests = String(Number(stage.dataset.requests ?? 0) + 1)), request());
  });
  await press(stepper, "Present");
  await expect(stepper.locator(".stage:fullscreen")).toBeFocused();
  expect(await height()).toBeGreaterThan(before);
  for (const [key, step] of [["PageDown", 7], [" ", 8], ["PageUp", 7], ["Home", 0], ["End", 9]] as const) {
    await page.keyboard.press(key);
    await expect(stepper.locator(".progress")).toHaveText(`Step ${step} of 9`);
  }
  await expect(stepper.locator(".stage")).toHaveAttribute("data-requests", "1");
  await page.keyboard.press("Escape");
  await expect(stepper.locator(".presenting, :fullscreen")).toHaveCount(0);
});

test("a scenario that asks for a prediction shows nothing of the verdict until it has one", async ({ embed }) => {
  const stepper = await embed("stepper", state({ preset: "lost-update", predict: true, step: 99, edit: true }));
  for (const fold of ["Compare the levels", "Try every order"]) await stepper.getByText(fold).click();
  await stepper.locator(".event").last().click();
  await stepper.locator(".event").last().press("ArrowRight");
  await expect(stepper.locator(".progress")).toHaveText("Step 0");
  await expect(stepper.locator(".verdict, .compare, .survey, .event .chip")).toHaveCount(0);
  await expect(stepper.locator(".palimpsest")).not.toContainText("An update was lost");
  await expect(stepper.getByRole("button", { name: "Save for psql" })).toBeDisabled();
  await press(stepper, "It goes wrong");
  await press(stepper, "Skip to the end");
  await expect(stepper.locator(".sentence")).toContainText("An update was lost");
  await expect(stepper.locator(".verdict, .compare, .survey")).toHaveCount(3);
});

test("quotes and psql's own commands in a script stay inside the exported strings", async ({ page, embed }) => {
  const stepper = await embed("stepper", state({ edit: true, script: ["create table t (s text);", `insert into t values ('it''s \\echo :conn'); -- T1 \\echo remark`, "select s from t; -- T2"] }));
  const [download] = await Promise.all([page.waitForEvent("download"), press(stepper, "Save for psql")]);
  const calls = (await readFile(await download.path(), "utf8")).split("\n").filter((line) => line.includes("\\echo :conn") || line.includes("remark"));
  expect(calls).toHaveLength(2);
  for (const line of calls) expect(line.replace(/'([^']|'')*'/g, "")).toMatch(/^call pg_temp\.\w+\([\w, ]*\)( \\)?;$/);
});

test("an exam's schedule gets its precedence graph and what an abort would undo", async ({ embed }) => {
  const stepper = await embed("stepper", state({ script: ["R1(P), R2(P), R1(Q), W2(Q), R3(Q), W1(P), C3, C2"], step: 99 }));
  await expect(stepper.locator(".sentence")).toHaveText("It is not conflict-serializable: the cycle is T1 → T2 → T1.");
  await expect(stepper.locator(".conflicts .chip")).toHaveText(["T1 → T2", "T2 → T3", "T2 → T1"]);
  await expect(stepper.locator(".properties .chip")).toHaveText(["✗ not recoverable", "✗ not cascadeless", "✗ not strict"]);
});
