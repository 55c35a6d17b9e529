import { readFile } from "node:fs/promises";
import { expect, press, state, test } from "./support/fixtures.ts";

test("problems are marked in place, and the last good script stays on show", async ({ embed }) => {
  const stepper = await embed("stepper", 'preset="own"');
  const script = stepper.getByRole("textbox");
  await script.fill("r1[x] w2[x=5] c2 r1[x] c1");
  await script.fill("create table 표 (n int);\nselect 값 from 표; -- T1\nselect n from 표 union select 1; -- T2");
  await expect(stepper.locator("mark")).toHaveText(["값", "union"]);
  await expect(stepper.getByRole("alert")).toContainText(/line 2, column 8: no column.*line 3, column 17: "union" is not supported; .*or/);
  await expect(stepper.locator(".event code")).toHaveText(["r1[x]", "w2[x=5]", "c2", "r1[x]", "c1"]);
  await script.press("ArrowRight");
  await expect(stepper.locator(".progress")).toHaveText("Step 0 of 5");
});

test("an edit outlives another scenario, another language and a restore", async ({ embed }) => {
  const stepper = await embed("stepper", 'preset="n3"');
  await stepper.getByText("Edit the script").click();
  const [script, mine] = [stepper.getByRole("textbox"), "write a.b = '<b>x</b>'; read a.b; -- T1"];
  await script.fill(mine);
  await expect(stepper.locator(".story")).toBeHidden();
  await press(stepper, "N1");
  await expect(script).toHaveValue(/crash/);
  await press(stepper, "N3");
  await stepper.evaluate((element) => (element.lang = "ko"));
  await expect(script).toHaveValue(mine);
  await press(stepper, "원래대로");
  await expect(script).toHaveValue(/페니실린/);
  await press(stepper, "고친 내용 되살리기");
  await press(stepper, "끝으로");
  await expect(stepper.locator(".versions td").first()).toHaveText("<b>x</b>");
});

test("a script opens as Windows saves it, and saves for psql", async ({ page, embed }) => {
  const stepper = await embed("stepper", 'preset="own"');
  const open = (name, buffer) => stepper.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await open("s.sql", Buffer.from("\ufeffcreate table t (n int);\r\ninsert into t values (7); -- T1 넣습니다\r\n", "utf16le"));
  await expect(stepper.locator(".event .remark")).toHaveText("넣습니다");
  await open("book.xlsx", Buffer.from("PK\x03\x04"));
  await expect(stepper.getByRole("alert")).toContainText("book.xlsx: Line 1 cannot be read as text");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(stepper, "Save for psql")]);
  expect(await readFile(await saved.path(), "utf8")).toContain("insert into t values (7)");
});

test("a bare script is a scenario, and the help shows each notation", async ({ embed }) => {
  const stepper = await embed("stepper", 'src="s.txt"', { files: { "s.txt": "r1[x] c1" } });
  await stepper.getByText("Edit the script").click();
  await stepper.getByText("What can I write?").click();
  await expect(stepper.locator("pre")).toHaveCount(3);
  await expect(stepper.getByRole("textbox")).toHaveValue("r1[x] c1");
  await expect(stepper.getByRole("textbox")).toHaveAttribute("aria-invalid", "false");
});

test("a half-typed script outlives undoing something else, and is one piece of work after a look at another", async ({ embed }) => {
  const stepper = await embed("stepper", state({ preset: "n3", edit: true }));
  await stepper.evaluate((element) => element.addEventListener("palimpsest-work", ({ detail }) => (element.dataset.slot = detail?.slot ?? "none")));
  const script = stepper.getByRole("textbox");
  await script.fill("r1[x] w2[");
  await press(stepper, "None");
  await press(stepper, "Undo");
  await expect(stepper.getByRole("button", { name: "None" })).toHaveAttribute("aria-pressed", "false");
  await expect(script).toHaveValue("r1[x] w2[");
  await press(stepper, "N1");
  await expect(stepper).toHaveAttribute("data-slot", "none");
  await press(stepper, "N3");
  await expect(stepper).toHaveAttribute("data-slot", "0");
  await press(stepper, "N1");
  await script.fill("r1[y] c1");
  await expect(stepper).toHaveAttribute("data-slot", "1");
});
