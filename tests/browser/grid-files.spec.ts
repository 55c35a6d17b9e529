import { readFile } from "node:fs/promises";
import { expect, press, state, test } from "./support/fixtures.ts";

const DESKS = "subject,predicate,object,valid_from\nMina,desk,3F,2024-01-01\nMina,desk,7F,2024-03-01\n";

function load(grid, content: string | Buffer, name = "desks.csv") {
  return grid.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("a dropped CSV replaces the example, and undo brings it back", async ({ page, embed }) => {
  const grid = await embed("grid");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "desks.csv"));
    return transfer;
  }, DESKS);
  await grid.locator(".plane").dispatchEvent("drop", { dataTransfer });
  await expect(grid.getByText("Loaded 2 records from desks.csv.")).toBeVisible();
  await expect(grid.locator(".sentence")).toContainText(/Mina’s desk .* was 7F/);
  await press(grid, "Undo");
  await expect(grid.locator(".sentence")).toContainText("Alice");
});

test("Excel's Korean and Unicode files are read", async ({ embed }) => {
  const grid = await embed("grid", 'lang="ko"');
  // 민수;음식;똠얌꿍 in CP949, where 똠 is one of the extended syllables.
  const row = Buffer.from("b9cebcf63bc0bdbdc43b8c63bee4b2e1", "hex");
  await load(grid, Buffer.concat([Buffer.from("Title\r\n\r\nSubject;Predicate;Object;Valid From\r\n"), row, Buffer.from(";2024. 3. 1.\r\n")]));
  await expect(grid.locator(".sentence")).toContainText("민수의 음식은 똠얌꿍입니다");
  await load(grid, Buffer.from(`\ufeff주어\t술어\t값\t유효 시작\r\n민수\t도시\t${"부산".normalize("NFD")}\t2024년 3월 1일\r\n`, "utf16le"));
  await expect(grid.locator(".sentence")).toContainText("민수의 도시는 부산입니다");
});

test("unknown headers and ambiguous dates are asked about, and nothing changes meanwhile", async ({ embed }) => {
  const grid = await embed("grid");
  await load(grid, "Who,What,Is,Since\nMina,desk,3F,03/04/2024\n");
  await expect(grid.getByRole("alert")).toContainText("Line 1: no column is named Subject");
  for (const [at, field] of ["Subject", "Predicate", "Value", "Valid from"].entries()) {
    await grid.getByRole("combobox", { name: field }).selectOption({ index: at + 1 });
  }
  await press(grid, "Load with these columns");
  await expect(grid.getByRole("alert")).toContainText("Line 2: Valid from “03/04/2024” could be 2024-03-04 or 2024-04-03.");
  await expect(grid.locator(".sentence")).toContainText("Alice");
  await press(grid, "Day/month/year");
  await expect(grid.locator(".records")).toContainText("3F from 3 Apr 2024");
});

test("a column that was left out is reported, and can be given a meaning", async ({ embed }) => {
  const grid = await embed("grid");
  await load(grid, "subject,predicate,object,valid_from,Updated\nMina,desk,3F,2024-01-01,2024-02-01\n");
  await expect(grid.getByText("Columns not used: Updated.")).toBeVisible();
  await grid.getByText("Choose the columns").click();
  await grid.getByRole("combobox", { name: "Valid until" }).selectOption({ label: "Updated (2024-02-01)" });
  await press(grid, "Load with these columns");
  await expect(grid.locator(".records")).toContainText("until 1 Feb 2024");
});

test("a file with one bad row changes nothing", async ({ embed }) => {
  const grid = await embed("grid");
  await load(grid, `${DESKS}Mina,desk,9F,2024-02-30\n`);
  await expect(grid.getByRole("alert")).toContainText("Line 4: Valid from “2024-02-30” is not a date");
  await expect(grid.locator(".sentence strong")).toHaveText("penicillin");
  await expect(grid.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("facts added to a store are recorded now, whatever their file says", async ({ page, embed }) => {
  await page.clock.setFixedTime("2026-01-02T00:00:00Z");
  const grid = await embed("grid");
  await grid.getByRole("checkbox").check();
  await load(grid, "subject,predicate,object,valid_from,recorded_at\nAlice,prescription,aspirin,2024-02-29,2024-03-01\n");
  await expect(grid.locator(".records li").first()).toContainText(/2 Jan 2026.*aspirin from 29 Feb 2024/);
  await expect(grid.locator(".records li")).toHaveCount(3);
});

for (const format of ["CSV", "JSON"]) {
  test(`what is saved as ${format} loads back`, async ({ page, embed }) => {
    const grid = await embed("grid");
    await press(grid, "Correction");
    const [download] = await Promise.all([page.waitForEvent("download"), press(grid, `Save ${format}`)]);
    const rows = await grid.locator(".stored").allTextContents();
    await press(grid, "A bigger example");
    await load(grid, await readFile(await download.path()));
    await expect(grid.locator(".stored")).toHaveText(rows);
  });
}

test("one key can be found among thousands, and thousands of versions can be drawn", async ({ embed }) => {
  const grid = await embed("grid");
  const day = (at: number) => new Date(at * 86_400_000).toISOString();
  const rows = Array.from({ length: 3000 }, (_, at) => `probe,level,v${at},${day(at)}\nuser ${at},city,town ${at},2024-01-01\n`);
  await load(grid, `subject,predicate,object,valid_from\n${rows.join("")}`);
  await expect(grid.locator(".sentence strong")).toHaveText("v2999");
  await expect(grid.getByText("Rows (5999)")).toBeVisible();
  await grid.getByLabel("Find a key").fill("USER 2718");
  await expect(grid.locator(".sentence strong")).toHaveText("town 2718");
});

test("a large file shows its progress, and cancelling it changes nothing", async ({ embed }) => {
  const grid = await embed("grid");
  const rows = Array.from({ length: 30_000 }, (_, n) => `s${n},desk,3F,2024-01-01`);
  const file = { name: "large.csv", mimeType: "text/csv", buffer: Buffer.from(["subject,predicate,object,valid_from", ...rows].join("\n")) };
  const cancelled = grid.evaluate(async ({ shadowRoot }) => {
    while (!shadowRoot.querySelector("progress").value) await new Promise(setTimeout);
    shadowRoot.querySelector(".reading button").click();
  });
  await grid.locator("[type=file]").setInputFiles(file);
  await cancelled;
  await expect(grid.getByRole("progressbar")).toBeHidden();
  await expect(grid.locator(".sentence")).toContainText("Alice");
  await grid.locator("[type=file]").setInputFiles(file);
  await expect(grid).toContainText("Loaded 30000 records");
  await press(grid, "Undo");
  await expect(grid.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("a saved CSV holds no cell that a spreadsheet would run, and hiding files stops a drop", async ({ page, embed }) => {
  const grid = await embed("grid");
  await load(grid, "subject,predicate,object,valid_from\n@Mina,+desk,=1+1,2024-01-01");
  await expect(grid.locator(".sentence")).toContainText("=1+1");
  const [download] = await Promise.all([page.waitForEvent("download"), press(grid, "Save CSV")]);
  expect(await readFile(await download.path(), "utf8")).toContain("\r\n'@Mina,'+desk,'=1+1,");

  const isTaken = () => grid.locator(".plane").evaluate((plane) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([""], "facts.csv"));
    return !plane.dispatchEvent(new DragEvent("dragover", { dataTransfer, bubbles: true, cancelable: true }));
  });
  expect(await isTaken()).toBe(true);
  await grid.evaluate((element) => element.setAttribute("hide", "files"));
  expect(await isTaken()).toBe(false);
});

test("the file reader is fetched for a file, but not for a link or a plainly typed fact", async ({ page, embed }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith("importer_bg.wasm") && fetched.push(request));
  const grid = await embed("grid", state({ facts: [{ subject: "Mina", predicate: "drink", object: "tea", valid_from: "2024-01-01" }] }));
  await press(grid, "Add a fact");
  await grid.getByLabel("Value").fill("coffee");
  await press(grid, "Record it");
  await expect(grid.locator(".sentence strong")).toHaveText("coffee");
  expect(fetched).toHaveLength(0);
  const files = { "facts.csv": "subject,predicate,object,valid_from\nMina,drink,milk,2999-01-01" };
  await expect((await embed("grid", 'src="facts.csv"', { files })).locator(".records")).toContainText("milk from 1 Jan 2999");
  expect(fetched).toHaveLength(1);
});

test("a file reader that cannot be fetched is reported, and is tried again", async ({ page, embed, errors }) => {
  const grid = await embed("grid");
  await page.route("**/*importer_bg.wasm", (route) => route.abort(), { times: 2 });
  await press(grid, "Save CSV");
  await expect(grid.getByRole("alert")).toContainText("Could not load");
  await load(grid, DESKS);
  await expect(grid.locator(".panel").getByRole("alert")).toContainText("Could not load");
  await load(grid, DESKS);
  await expect(grid.locator(".sentence strong")).toHaveText("7F");
  errors.length = 0;
});

test("a saved JSON file reopens on its key, its dates and its store", async ({ page, embed }) => {
  const grid = await embed("grid", state({ preset: "friends", store: "dual-row", query: { subject: "Jun", valid: "2023-07-01", known: "2023-08-01" } }));
  const sentence = await grid.locator(".sentence").textContent();
  const [download] = await Promise.all([page.waitForEvent("download"), press(grid, "Save JSON")]);
  const other = await embed("grid");
  await load(other, await readFile(await download.path()), "facts.json");
  await expect(other.locator(".sentence")).toHaveText(sentence);
  await expect(other.getByRole("button", { name: "TOKI’s dual row" })).toHaveAttribute("aria-pressed", "true");
});

for (const lang of ["en", "ko"]) {
  test(`the sample row loads, in ${lang}`, async ({ embed }) => {
    const grid = await embed("grid", "", { lang });
    await load(grid, await grid.locator(".sample").textContent());
    await expect(grid.locator(".sentence strong")).toHaveText(/^3/);
  });
}
