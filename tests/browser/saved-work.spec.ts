// The playground's "Keep my work in this browser".

import { readFile } from "node:fs/promises";
import { expect, press, test } from "./support/fixtures.ts";
import { follow, packed } from "./support/site.ts";

const csv = (subject) => ({ name: "facts.csv", mimeType: "text/csv", buffer: Buffer.from(`subject,predicate,object,valid_from\n${subject},desk,3F,2024-01-01`) });
const keep = (page) => page.getByLabel("Keep my work in this browser").check();
const titles = (page) => page.locator(".saved li strong");

test("nothing is stored until asked; then each file is kept, exported and cleared", async ({ page, site }) => {
  await page.goto(`${site}/#/grid`);
  const [grid, file] = [page.locator("palimpsest-grid"), page.locator("palimpsest-grid [type=file]")];
  await file.setInputFiles(csv("Mina"));
  await expect(grid.locator(".sentence")).toContainText("Mina");
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([[], 0]);
  await keep(page);
  await expect(titles(page)).toHaveText(["Mina · desk (1)"]);
  await file.setInputFiles(csv("Jun"));
  await expect(titles(page)).toHaveText(["Jun · desk (1)", "Mina · desk (1)"]);

  await page.reload();
  await expect(grid.locator(".sentence")).toContainText("Jun");
  await press(page.locator(".saved li").last(), "Open");
  await expect(grid.locator(".sentence")).toContainText("Mina");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page.locator(".saved"), "Export")]);
  expect(JSON.parse(await readFile(await saved.path(), "utf8")).facts).toMatchObject([{ subject: "Jun" }]);
  await expect(titles(page)).toHaveCount(2);

  page.on("dialog", (dialog) => dialog.accept());
  await press(page.locator(".saved"), "Clear everything saved");
  await expect(titles(page)).toHaveCount(0);
  await page.reload();
  await expect(grid.locator(".sentence")).toContainText("Alice");
});

test("a half-typed script survives a reload, and two tabs that edit it both keep theirs", async ({ page, context, site }) => {
  await page.goto(`${site}/#/stepper`);
  await keep(page);
  await page.getByText("Edit the script").click();
  await page.getByRole("textbox").pressSequentially(' "oops');
  const typed = await page.getByRole("textbox").inputValue();
  await expect(titles(page)).toHaveCount(1);
  await expect(page.locator(".saved .status")).toHaveText("Each change is saved as you make it.");

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("textbox")).toHaveValue(typed);
  await expect(other.locator(".saved .status")).toHaveText("Each change is saved as you make it.");
  await page.getByRole("textbox").fill("r1[x] c1");
  await expect(page.locator(".saved .status")).toHaveText("Each change is saved as you make it.");
  await other.getByRole("textbox").fill("r2[y] c2");
  await expect(titles(other)).toHaveCount(2);
  await press(other.locator(".saved li").last(), "Open");
  await expect(other.getByRole("textbox")).toHaveValue("r1[x] c1");
});

test("blocked storage is explained, and the widget still works", async ({ page, site }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.goto(`${site}/#/grid`);
  await keep(page);
  await page.locator("palimpsest-grid [type=file]").setInputFiles(csv("Mina"));
  await expect(page.locator(".saved [role=alert]")).toContainText("blocking storage");
  await expect(page.locator("palimpsest-grid .sentence")).toContainText("Mina");
});

test("a link wins over saved work, and is saved beside it only once it is changed", async ({ page, site }) => {
  const grid = page.locator("palimpsest-grid:visible");
  const facts = ["3F", "7F"].map((object, at) => ({ subject: "Jun", predicate: "desk", object, valid_from: `2024-0${at + 1}-01` }));
  await page.goto(`${site}/#/grid`);
  await keep(page);
  await grid.locator("[type=file]").setInputFiles(csv("Mina"));
  await expect(titles(page)).toHaveCount(1);

  await follow(page, `#/grid/${packed({ facts })}`);
  await page.reload();
  await expect(grid.locator(".sentence")).toContainText("Jun");
  await page.getByRole("link", { name: "Leave the link" }).click();
  await expect(grid.locator(".sentence")).toContainText("Mina");
  await expect(titles(page)).toHaveText(["Mina · desk (1)"]);

  await page.goBack();
  await press(grid, "Correction");
  await page.goForward();
  await expect(titles(page)).toHaveText(["Jun · desk (2)", "Mina · desk (1)"]);
  await expect(grid.locator(".sentence")).toContainText("Mina");
});

test("what is done in a lesson is not saved", async ({ page, site }) => {
  await page.goto(`${site}/#/grid`);
  await keep(page);
  await follow(page, "#/lessons/two-clocks");
  await press(page.locator(".lesson"), "Correction");
  await expect(page.locator(".lesson palimpsest-grid").nth(1).locator(".sentence")).toContainText("amoxicillin");
  await follow(page, "#/grid");
  await page.locator("#grid [type=file]").setInputFiles(csv("Mina"));
  await expect(titles(page)).toHaveText(["Mina · desk (1)"]);
});

test("recall's notes are listed, and come back after a reload", async ({ page, site }) => {
  await page.goto(`${site}/#/recall`);
  await keep(page);
  await page.locator("#recall [type=file]").last().setInputFiles("tests/data/reports/as-of-day.csv");
  await expect(titles(page)).toHaveCount(1);
  await page.reload();
  await expect(page.locator("#recall")).toContainText("My desk is on 7F");
  await expect(titles(page)).toHaveCount(1);
});

test("the notepad's game is listed, and opens in another tab", async ({ page, context, site }) => {
  await page.goto(`${site}/#/notepad`);
  await keep(page);
  await page.getByLabel("Your pad").fill("Saturday, 18");
  await press(page.locator("#notepad"), "Next conversation →");
  await page.getByLabel("Your pad").fill("Saturday, 23");
  await expect(titles(page)).toHaveCount(1);
  await expect(page.locator(".saved .status")).toHaveText("Each change is saved as you make it.");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByLabel("Your pad")).toHaveValue("Saturday, 23");
});

test("opening a script, or starting again from the original, leaves the last one saved", async ({ page, site }) => {
  await page.goto(`${site}/#/stepper`);
  await keep(page);
  await page.getByText("Edit the script").click();
  await page.getByRole("textbox").fill("r1[x] c1");
  await expect(titles(page)).toHaveCount(1);
  await page.locator("#stepper [type=file]").setInputFiles({ name: "exam.txt", mimeType: "text/plain", buffer: Buffer.from("r2[y] c2") });
  await expect(titles(page)).toHaveCount(2);
  await press(page.locator("#stepper"), "Restore the original");
  await page.getByRole("textbox").fill("r3[z] c3");
  await expect(titles(page)).toHaveCount(3);
  await press(page.locator(".saved li").last(), "Open");
  await expect(page.getByRole("textbox")).toHaveValue("r1[x] c1");
});

test("keeping work asks the browser not to evict it, and says what is still at risk", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => Boolean((document.body.dataset.asked = "yes"))));
  await page.goto(`${site}/#/grid`);
  await expect(page.locator(".saved")).not.toContainText("Safari");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await keep(page);
  await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
  await expect(page.locator(".saved")).toContainText("Safari does after seven days");
});
