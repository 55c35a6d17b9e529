// Files that the grid has to make out for itself, or to ask about.

import { readFile } from "node:fs/promises";
import { expect, press, test } from "./support/fixtures.ts";

const load = (grid, file) => grid.locator("[type=file]").setInputFiles(file.includes("\n") ? { name: "own.csv", mimeType: "text/csv", buffer: Buffer.from(file) } : `tests/data/reports/${file}`);

async function ask(grid, valid, known = "2026-12-01") {
  for (const [label, date] of [["True on", valid], ["As known on", known]]) {
    await grid.getByLabel(label, { exact: true }).fill(date);
    await grid.getByLabel(label, { exact: true }).press("Enter");
  }
  return grid.locator(".sentence strong");
}

test("each file that needs no question gives its right answer", async ({ embed }) => {
  const grid = await embed("grid");
  for (const [file, valid, answer, known] of [
    ["newest-first.csv", "2025-01-01", "Daegu"],
    ["backfilled-job.csv", "2026-05-01", "Tern Labs"],
    ["inclusive-ends.csv", "2021-06-17", "bronze"],
    ["inclusive-one-day.csv", "2021-06-18", "silver"],
    ["dbt-snapshot.csv", "2025-06-01", "sent"],
    ["joined.csv", "2024-02-01", "peanut"],
    ["correction-first.csv", "2024-03-06", "amoxicillin"],
    ["correction-undated.csv", "2024-03-06", "amoxicillin"],
    ["correction-confirmed.csv", "2024-03-06", "amoxicillin"],
    ["correction-of-end.csv", "2024-01-01", "not on record"],
    ["correction-of-start.csv", "2024-04-01", "Seoul"],
    ["correction-bounded.csv", "2024-05-01", "penicillin"],
    ["valid-till.csv", "2025-01-01", "not on record"],
    ["known-day.csv", "2024-04-12", "amoxicillin", "2024-04-15"],
    ["lookalike-keys.csv", "2024-06-01", "Leeds"],
    ["gbk.csv", "2024-06-01", "北京"],
    ["windows-1250.csv", "2024-06-01", "Łódź"],
    ["windows-1252.csv", "2024-06-01", "PRODUÇÃO"],
  ]) {
    await load(grid, file);
    await expect(grid.getByText(`from ${file}.`)).toBeVisible();
    await expect(await ask(grid, valid, known), file).toHaveText(answer);
  }
});

test("a day that a correction has freed says so", async ({ embed }) => {
  const grid = await embed("grid");
  for (const [file, valid, value] of [["correction-of-end.csv", "2024-01-01", "Acme"], ["correction-of-start.csv", "2024-04-01", "Busan"]]) {
    await load(grid, file);
    await expect(grid.getByText(`from ${file}.`)).toBeVisible();
    await ask(grid, valid);
    await expect(grid.locator(".headline")).toContainText(`gave “${value}” new dates, which leave that day out`);
  }
});

for (const [file, choice, valid, answer] of [
  ["two-allergies.csv", "Yes, both hold", "2024-06-01", "peanut, penicillin"],
  ["two-allergies.csv", "No, the later row wins", "2024-06-01", "penicillin"],
  ["keys-differ-by-case.csv", "The same key", "2025-07-01", "Team Blue"],
  ["keys-differ-by-case.csv", "Different keys", "2025-07-01", "Team Red"],
  ["mixed-zones.csv", "UTC+09:00", "2024-03-01T10:00Z", "7F"],
  ["subject,predicate,object,valid_from,left\nJun,desk,3F,2024-01-01,2024-02-01", "Yes, those are ends", "2024-06-01", "not on record"],
  ["who,desk,start\nJun,3F,2024-01-01", "who", "2024-06-01", "3F"],
]) {
  test(`the answer “${choice}” settles a file, and saving keeps it`, async ({ page, embed }) => {
    const grid = await embed("grid");
    await load(grid, file);
    await expect(grid.getByRole("alert")).toContainText("nothing has changed");
    await press(grid, choice);
    await expect(grid.getByText(/^Loaded \d/)).toBeVisible();
    await expect(await ask(grid, valid)).toHaveText(answer);
    const [download] = await Promise.all([page.waitForEvent("download"), press(grid, "Save CSV")]);
    await press(grid, "Undo");
    await load(grid, await readFile(await download.path(), "utf8"));
    await expect(grid.getByText("from own.csv.")).toBeVisible();
    await expect(await ask(grid, valid)).toHaveText(answer);
  });
}

test("a guessed encoding is named, and choosing another replaces that load", async ({ embed }) => {
  const grid = await embed("grid", 'lang="ko"');
  await load(grid, "gbk.csv");
  await expect(grid.getByText("EUC-KR 인코딩으로 읽습니다")).toBeVisible();
  await grid.getByRole("combobox", { name: "인코딩" }).selectOption({ label: "GBK (중국어 간체)" });
  await expect(grid.locator(".sentence strong")).toHaveText("北京");
  await press(grid, "되돌리기");
  await expect(grid.getByRole("button", { name: "되돌리기" })).toBeDisabled();
});

test("a file in a legacy encoding can be named in src", async ({ embed }) => {
  const grid = await embed("grid", 'src="facts.csv"', { files: { "facts.csv": await readFile("tests/data/reports/windows-1250.csv") } });
  await expect(grid.locator(".sentence strong")).toHaveText("Łódź");
});

test("a fact typed with no end holds until the next change, and one with infinity for good", async ({ embed }) => {
  const grid = await embed("grid");
  for (const [end, answer] of [["", "amoxicillin"], ["infinity", "aspirin"]]) {
    await ask(grid, "2024-03-20", "2024-06-01");
    await press(grid, "Add a fact");
    await grid.getByRole("textbox", { name: "Value" }).fill("aspirin");
    await grid.getByRole("textbox", { name: "Valid until" }).fill(end);
    await press(grid, "Record it");
    await expect(await ask(grid, "2024-05-01")).toHaveText(answer);
  }
});

test("a long history is built between frames, and says so meanwhile", async ({ embed }) => {
  const grid = await embed("grid");
  const rows = Array.from({ length: 50_000 }, (_, at) => `probe,level,v${at},${1_700_000_000 + 60 * at}`);
  const wasBusy = grid.evaluate(async ({ shadowRoot }) => {
    while (shadowRoot.querySelector(".sentence").textContent.includes("Alice")) await new Promise(setTimeout);
    return shadowRoot.querySelector(".sentence").textContent;
  });
  await load(grid, ["subject,predicate,object,valid_from", ...rows].join("\n"));
  expect(await wasBusy).toContain("Working through the 50000 records");
  await expect(grid.locator(".sentence strong")).toHaveText("v49999");
});
