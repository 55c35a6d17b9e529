import { expect, press, state, test } from "./support/fixtures.ts";

const LEVELS = ["Read committed", "Snapshot", "Serializable"];
const SOUND = /The memory is sound: T2 was aborted/;

for (const [preset, endings, current] of [
  ["lost-update", [/An update was lost/, SOUND, SOUND], [["1", "penicillin", "2"]]],
  ["double-supersede", [/two current prescriptions/, SOUND, SOUND], [["1", "penicillin", "true"], ["2", "amoxicillin", "false"], ["3", "cephalexin", "false"]]],
  ["write-skew", [/no prescription at all/, /no prescription at all/, SOUND], [["1", "penicillin", "true"], ["2", "amoxicillin", "true"]]],
] as const) {
  test(`${preset} plays to its end and back at every level`, async ({ embed }) => {
    const stepper = await embed("stepper", `preset="${preset}"`);
    const [sentence, next] = [stepper.locator(".sentence"), stepper.getByRole("button", { name: "Next →" })];
    for (const [at, level] of LEVELS.entries()) {
      await press(stepper, level);
      await press(stepper, "Start over");
      const told = [];
      while (await next.isEnabled()) {
        told.push(await sentence.textContent());
        await next.click();
      }
      await expect(sentence).toHaveText(endings[at]);
      if (at === 0) await expect(stepper.locator(".versions tr:has(.is-current) td:nth-child(-n+3)")).toHaveText(current.flat());
      for (const earlier of told.slice(1).reverse()) {
        await next.press("ArrowLeft");
        await expect(sentence).toHaveText(earlier);
      }
    }
  });
}

test("it shows who waits, what each sees, and who aborts", async ({ embed }) => {
  const stepper = await embed("stepper");
  await expect(stepper.locator(".head .chip")).toHaveText(["running", "waits for T1"]);
  await expect(stepper.locator(".view td:last-child")).toHaveText(["2", "1"]);
  await press(stepper, "Snapshot");
  await stepper.getByRole("button", { name: "stops waiting" }).click();
  await expect(stepper.locator(".head .chip")).toHaveText(["committed", "aborted"]);
  await expect(stepper.locator(".detail")).toContainText("first updater wins");
});

test("the verdict comes from the run, not from the story", async ({ embed }) => {
  const script = (second: string) => [
    "create table t (n int); insert into t values (1);",
    "begin; select n from t; -- T1",
    `${second}; -- T2`,
    "select n from t; commit; -- T1",
  ];
  const scenario = (second: string) => state({ script: script(second), harm: "It moved!", step: 99 });
  await expect((await embed("stepper", scenario("select n from t"))).locator(".sentence")).toHaveText("The memory is sound.");
  const stepper = await embed("stepper", scenario("update t set n = 2"));
  await expect(stepper.locator(".sentence")).toHaveText("It moved!");
  await expect(stepper.locator(".verdict .chip")).toHaveText("P2 fuzzy read");
  await expect(stepper.locator(".grounds li")).toHaveText([/T1 read .* without seeing T2’s change/, /T1 saw what T2 did/]);
  await expect(stepper.locator(".graph .arrow text")).toHaveText(["1 · rw", "2 · wr"]);

  const mislabelled = await embed("stepper", state({ script: script("update t set n = 2"), anomaly: "P4", harm: "Lost!", step: 99 }));
  await expect(mislabelled.locator(".sentence")).toHaveText("This run shows P2 fuzzy read.");
});

test("a faulty script is refused with its place", async ({ page, publish }) => {
  await publish(`<palimpsest-stepper ${state({ script: ["begin; -- T1", "select * from nowhere; -- T1"] })}></palimpsest-stepper>`);
  await expect(page.getByRole("alert")).toContainText('line 2, column 15: no table is named "nowhere"');
});

for (const [preset, code, harm, effect] of [
  ["n1", "N1", /pharmacy was told amoxicillin/, /finds its verdict in the log/],
  ["n1-race", "N1", /two verdicts on one question/, /only the first verdict/],
  ["n2", "N2", /its own evidence says sulfa/, /makes one agent give way/],
  ["n3", "N3", /ever took penicillin/, /the audit row tells/],
] as const) {
  test(`${preset} does its harm until one switch turns on its defence`, async ({ embed }) => {
    const stepper = await embed("stepper", `preset="${preset}"`);
    await press(stepper, "Skip to the end");
    await expect(stepper.locator(".sentence")).toHaveText(harm);
    await expect(stepper.locator(".verdict .chip")).toContainText(code);
    await stepper.getByRole("switch", { name: "Defence" }).click();
    await expect(stepper.locator(".sentence")).toHaveText(effect);
    await expect(stepper.locator(".serial")).toBeVisible();
  });
}

test("a defence gets no credit for what the level did", async ({ embed }) => {
  const stepper = await embed("stepper", 'preset="n2"');
  await press(stepper, "Skip to the end");
  await press(stepper, "Serializable");
  await stepper.getByRole("switch", { name: "Defence" }).click();
  await expect(stepper.locator(".sentence")).toHaveText(/sound: T2 was aborted, tried again and committed/);
});

test("every preset ends the same way in both languages", async ({ embed }) => {
  const stepper = await embed("stepper");
  const endings = async (skip) => {
    const found = [];
    for (let at = 0; at < (await stepper.locator("option").count()); at++) {
      await stepper.getByRole("combobox").selectOption({ index: at });
      await press(stepper, skip);
      found.push((await stepper.locator(".verdict .chip").allTextContents()).map((name) => name.split(" ")[0]).join());
    }
    return found;
  };
  const english = await endings("Skip to the end");
  expect(english.join(" ")).toBe("P4 P3 A5B P3 P4 N1 N1 N2 N3 P0 P1 P2 P3 P3 P4 A5A A5B A5B  P2");
  await stepper.evaluate((element) => (element.lang = "ko"));
  expect(await endings("끝으로")).toEqual(english);
});
