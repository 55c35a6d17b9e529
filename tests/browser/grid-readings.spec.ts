// Files that the grid has to make out for itself, or to ask about.

import { readFile } from "node:fs/promises";
import { expect, press, test } from "./support/fixtures.ts";

const load = (grid, file) => grid.locator("[type=file]").setInputFiles(file.includes("\n") ? { name: "own.csv", mimeType: "text/csv", buffer: Buffer.from(file) } : `tests/data/reports/${file}`);

test("a file with two readings is asked about, not refused, and the answer loads it", async ({ embed }) => {
  const grid = await embed("grid");
  for (const [file, choice] of [["mixed-zones.csv", "UTC+09:00"], ["two-allergies.csv", "Yes, both hold"]]) {
    await load(grid, file);
    await expect(grid.getByRole("alert")).toContainText(`${file} can be read in more than one way, so nothing has changed yet.`);
    await expect(grid.locator(".alert")).toHaveCount(0);
    await press(grid, choice);
    await expect(grid.getByText(`from ${file}.`)).toBeVisible();
  }
  await expect(grid.locator(".sentence strong")).toHaveText("peanut, penicillin");
});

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
