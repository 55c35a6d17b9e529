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
  await expect(stepper.locator(".grounds")).toContainText("In the order T1 → T2, T1 would have got 1, not 2.");
});

test("a faulty script is refused with its place", async ({ page, publish }) => {
  await publish(`<palimpsest-stepper ${state({ script: ["begin; -- T1", "select * from nowhere; -- T1"] })}></palimpsest-stepper>`);
  await expect(page.getByRole("alert")).toContainText('line 2, column 15: no table is named "nowhere"');
});
