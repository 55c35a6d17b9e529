import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { EMBEDDINGS, expect, press, state, test } from "./support/fixtures.ts";

const LOAD = /^Load MiniLM/;
const sentence = (widget: Locator) => widget.locator(".sentence");
const scores = (widget: Locator) => widget.locator(".memory strong");
const ask = (widget: Locator, text: string) => widget.getByRole("searchbox").fill(text);
const pick = (widget: Locator, name: string, label: string) => widget.getByRole("combobox", { name, exact: true }).selectOption({ label });
const open = (widget: Locator, name: string, text: string) => widget.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("the answer follows the date, by key, pointer and field", async ({ page, embed }) => {
  const widget = await embed("recall");
  await expect(sentence(widget)).toContainText(/15 Jan 2025.*OpenSearch/);
  await expect(widget.getByText("No embedding model is loaded")).toBeVisible();

  const timeline = widget.getByRole("slider", { name: "As-of date" });
  await timeline.press("End");
  await expect(sentence(widget)).toContainText("Postgres");
  await timeline.press("Home");
  await timeline.press("ArrowRight");
  await timeline.press("ArrowRight");
  await expect(sentence(widget)).toContainText(/1 Feb 2024.*Elasticsearch/);
  await timeline.press("Shift+ArrowLeft");
  await expect(sentence(widget)).toContainText("31 Jan 2024, no note matches");

  const { x, y, width } = await timeline.boundingBox();
  await page.mouse.move(x + width * 0.95, y + 40);
  await page.mouse.down();
  await expect(sentence(widget)).toContainText("Postgres");
  await page.mouse.move(x + width * 0.25, y + 200);
  await page.mouse.up();
  await expect(sentence(widget)).toContainText("Elasticsearch");

  await widget.getByLabel("As of", { exact: true }).fill("2024-09-15");
  await expect(sentence(widget)).toContainText("OpenSearch");
  await press(widget, "Reset");
  await expect(sentence(widget)).toContainText("15 Jan 2025");
  await press(widget, "Undo");
  await expect(sentence(widget)).toContainText("15 Sep 2024");
});

test("the comparison is called a toy, asks its questions, and follows the language and the weights", async ({ page, embed }) => {
  const widget = await embed("recall");
  await expect(scores(widget)).toHaveText(["9 of 9", "3 of 9"]);
  await expect(widget.getByText("a toy, built to give this result")).toBeVisible();
  await press(widget, /Heroku/);
  await expect(sentence(widget)).toContainText(/1 Jun 2024.*Heroku/);
  await page.evaluate(() => (document.documentElement.lang = "ko"));
  await widget.getByLabel("낱말 가중치").fill("0");
  await widget.getByLabel("태그 가중치").fill("0");
  await expect(scores(widget)).toHaveText(["9개 중 0개", "9개 중 0개"]);
});

test("a weight changes the fused score, a question is composed, and system time hides a note", async ({ embed }) => {
  const widget = await embed("recall", state({ query: "tea", records: [{ text: "집", tags: ["집"], date: "2024-01-01" }] }));
  await ask(widget, "집".normalize("NFD"));
  await expect(widget.locator(".fused .score")).toHaveText("0.0333");
  await widget.getByLabel("Weight of tags").fill("5");
  await expect(widget.locator(".fused .score")).toHaveText("0.1000");
  await expect(widget.locator(".shares > span")).toHaveText(["Words 1/60", "Tags 5/60"]);
  await widget.getByText("Results and system time").click();
  await widget.getByLabel("As known on").fill("2023-12-31");
  await expect(sentence(widget)).toContainText("(as known on 31 Dec 2023), nothing had been noted");
});

test("a note that may be an update is shown beside the old one, and the embedder is offered there", async ({ embed }) => {
  const records = [["2024-01-01", "I live in Boston."], ["2024-03-01", "My manager is Priya."], ["2024-06-01", "After the reorg last week my manager is now Daniel."], ["2024-07-01", "All unpacked in Austin!"]];
  const widget = await embed("recall", state({ query: "Who is my manager?", as_of: "2024-06-30", records: records.map(([date, text]) => ({ date, text })) }));
  await expect(sentence(widget)).toContainText("recall finds “After the reorg");
  await expect(widget.locator(".grounds li")).toHaveText([/^replaced.*Priya/, /^answer.*Daniel.*says “now”/]);
  await expect(widget.locator(".why .offer")).toHaveCount(0);

  await widget.getByLabel("As of", { exact: true }).fill("2024-12-01");
  await ask(widget, "Where do I live?");
  await expect(sentence(widget)).toContainText("is not sure: “I live in Boston.” or “All unpacked in Austin!”");
  await expect(widget.locator(".fused")).not.toContainText("answer");
  await expect(widget.locator(".why .offer").getByRole("button", { name: LOAD })).toBeVisible();
});

test("an added note stays text, and comes back through src", async ({ embed }) => {
  let widget = await embed("recall");
  await widget.getByText("Add a note").click();
  await widget.getByLabel("Note", { exact: true }).fill("The search engine is <b>Tantivy</b>.");
  await widget.getByLabel("Its tags").fill("search");
  await press(widget, "Add");
  await widget.getByLabel("Weight of tags").fill("3");
  await expect(sentence(widget)).toContainText("<b>Tantivy</b>");
  await expect(scores(widget).first()).toHaveText("8 of 9");
  const before = await widget.locator(".fused").textContent();

  const saved = await widget.evaluate((element) => element.scenario);
  widget = await embed("recall", 'src="saved.json"', { files: { "saved.json": saved } });
  await expect(widget.locator(".fused")).toHaveText(before);
  expect(await widget.evaluate((element) => element.scenario)).toBe(saved);
});

test("own files open, and a refused one names its line and changes nothing", async ({ embed }) => {
  const widget = await embed("recall");
  await open(widget, "bad.csv", "date,text\n2024-01-01,a\nsoon,b");
  await expect(widget.getByRole("alert")).toContainText("Line 3: Date “soon” is not a date");
  await expect(sentence(widget)).toContainText("OpenSearch");

  await open(widget, "notes.csv", "Date;Text\n03/04/2024;We visit Leeds");
  await press(widget, "Day/month/year");
  await expect(sentence(widget)).toContainText(/3 Apr 2024.*We visit Leeds/);
  await expect(scores(widget)).toHaveCount(0);

  await open(widget, "zones.csv", "date,text\n2024-04-03T08:00+09:00,We visit York\n2024-04-03T08:30,We visit Hull");
  await press(widget, "UTC+09:00");
  await expect(sentence(widget)).toContainText(/2 Apr 2024.*We visit Hull/);

  const chat = (at) => ({ name: "", created_at: `${2000 + (at % 25)}-03-01T10:00:00Z`, chat_messages: [{ sender: "human", text: `Parcel p${at} ${"is on its way ".repeat(9)}` }] });
  await open(widget, "conversations.json", JSON.stringify(Array.from({ length: 2000 }, (_, at) => chat(at))));
  await expect(widget.locator(".report")).toContainText("conversations.json: 2000.");
  await ask(widget, "p1234");
  await expect(sentence(widget)).toContainText("Parcel p1234");
  await press(widget, "Korean diary");
  await expect(sentence(widget)).toContainText("recall finds “민수는 이제 서울에 산다.”");
  await press(widget, "Undo");
  await expect(sentence(widget)).toContainText("Parcel p1234");
});

test("a table dropped far below is asked about in view, and opens by the columns that are picked", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const widget = await embed("recall");
  await expect(widget.getByText("Open your own notes…")).toBeInViewport();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "diary.csv"));
    return transfer;
  }, "My diary\n\nWhen;What;Where\n03/04/2024;We visit Leeds;By the Aire\n");
  await widget.locator(".fused").scrollIntoViewIfNeeded();
  await widget.locator(".fused").dispatchEvent("drop", { dataTransfer });
  await expect(widget.getByRole("alert")).toContainText("Line 3: no column is named Text or Date.");
  await expect(widget.getByRole("alert")).toBeInViewport();
  await pick(widget, "Text", "What (We visit Leeds)");
  await expect(widget.getByRole("alert")).toContainText("no column is named Date.");
  await expect(sentence(widget)).toContainText("OpenSearch");
  await pick(widget, "Date", "When (03/04/2024)");
  await press(widget, "Day/month/year");
  await expect(sentence(widget)).toContainText(/3 Apr 2024.*We visit Leeds/);

  await pick(widget, "Text", "Where (By the Aire)");
  await expect(sentence(widget)).toContainText(/3 Apr 2024.*By the Aire/);
  await pick(widget, "Date", "(none: keep the rows’ order)");
  await expect(sentence(widget)).toContainText(/1 Jan 1970.*By the Aire/);
  await expect(widget.locator(".aside")).toHaveCount(0);
});

test("messages whose dates have an unknown name can be read as a table", async ({ embed }) => {
  const widget = await embed("recall");
  await open(widget, "log.json", JSON.stringify([{ role: "user", content: "We visit Leeds", noted: "2024-04-03" }]));
  await widget.getByText("Choose how it is read").click();
  await pick(widget, "Date", "noted (2024-04-03)");
  await expect(sentence(widget)).toContainText(/3 Apr 2024.*We visit Leeds/);
});

test("a page that forbids workers is told so, and downloads no weights", async ({ page, embed, errors }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const widget = await embed("recall");
  await press(widget, LOAD);
  await expect(widget.getByRole("alert")).toContainText("worker-src blob:");
  await expect(widget.getByRole("link")).toHaveAttribute("href", /\/a\/b\/#\/recall$/);
  expect(asked.join()).not.toContain("safetensors");
  errors.length = 0;
});

test("a download can be cancelled, and a damaged file is not kept", async ({ page, embed }) => {
  const widget = await embed("recall", "", { allowsModels: true });
  await page.route("**/models/**", () => undefined);
  await Promise.all([page.waitForRequest(/safetensors/), press(widget, LOAD)]);
  await press(widget, "Cancel");
  await expect(widget.getByText("No embedding model is loaded")).toBeVisible();

  await page.route("**/models/**", (route) => route.fulfill({ body: "rubbish", headers: { "access-control-allow-origin": "*" } }));
  await press(widget, LOAD);
  await expect(widget.getByRole("alert")).toContainText("would not load");
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("the real MiniLM matches the reference, finds by meaning, and is kept until deleted", async ({ page, embed }) => {
  test.skip(!EMBEDDINGS, "PALIMPSEST_EMBEDDINGS is not set");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const widget = await embed("recall", "", { allowsModels: true });
  await press(widget, "Is there a dog at work?");
  await expect(sentence(widget)).toContainText("no note matches");
  expect(asked.join()).not.toContain("palimpsest-embedder");

  await press(widget, "Load MiniLM (91 MB)");
  await expect(sentence(widget)).toContainText("My puppy", { timeout: 45_000 });
  await expect(widget.locator(".detail")).toContainText("words, tags and meaning");

  const cases = readFileSync("tests/data/minilm/reference.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const module = asked.find((url) => url.endsWith("/embedder.js"));
  for (const { text, tokens, vector } of cases) {
    const [found, took] = await page.evaluate(async ([url, text]) => {
      const [{ embed }, start] = [await import(url), performance.now()];
      return [Array.from(await embed(text)), Math.round(performance.now() - start)];
    }, [module, text]);
    console.log(`MiniLM: ${tokens.length} tokens in ${took} ms`);
    expect(Math.max(...vector.map((number, at) => Math.abs(number - found[at])))).toBeLessThan(1e-5);
  }
  await expect(scores(widget)).toHaveText(["9 of 9", "3 of 9"]);

  await page.reload();
  await press(widget, "Load MiniLM (downloaded)");
  await expect(widget.locator(".vector li")).toHaveCount(4, { timeout: 45_000 });
  expect(asked.filter((url) => url.endsWith("safetensors"))).toEqual([expect.stringContaining("/embed/models/")]);
  await press(widget, "Delete the download");
  await expect(widget.getByRole("button", { name: "Load MiniLM (91 MB)" })).toBeVisible();
  await expect(widget.locator(".vector li")).toHaveCount(0);
});

test("the playground tries the site's own copy, and then the publisher's", async ({ page, site, errors }) => {
  const asked = [];
  await page.route("**/model.safetensors", (route) => {
    asked.push(route.request().url());
    return route.fulfill({ status: 404, headers: { "access-control-allow-origin": "*" } });
  });
  await page.goto(`${site}/#/recall`);
  const widget = page.locator("palimpsest-recall");
  await press(widget, LOAD);
  await expect(widget.getByRole("alert")).toContainText("could not be downloaded");
  expect(asked).toEqual([`${site}/embed/models/all-MiniLM-L6-v2/model.safetensors`, expect.stringMatching(/\/sentence-transformers\/all-MiniLM-L6-v2\/resolve\//)]);
  errors.length = 0;
});

test("an export that is read in parts keeps every turn, and a fault in a late part has its true line", async ({ embed }) => {
  const widget = await embed("recall");
  const chat = (n) => ({ uuid: `${n}`, name: "", created_at: n % 100 ? "2024-01-01T00:00:00Z" : "", chat_messages: [{ sender: "human", text: `Note ${n}. ${"so ".repeat(300)}` }] });
  const lines = Array.from({ length: 700 }, (_, n) => JSON.stringify(chat(n)));
  const open = (lines) => widget.locator("[type=file]").setInputFiles({ name: "conversations.json", mimeType: "application/json", buffer: Buffer.from(`[${lines.join(",\n")}]`) });
  await open([...lines, '{"chat_messages": 7}']);
  await expect(widget.getByRole("alert")).toContainText("Line 701");
  await open(lines);
  await expect(widget.locator(".report")).toContainText(/: 700\. .* neighbour: 7\./);
});

test("a large table shows its progress, and cancelling it changes nothing", async ({ embed }) => {
  const widget = await embed("recall");
  const csv = ["date,text", ...Array.from({ length: 20_000 }, (_, n) => `2024-01-01,Shelf ${n} is full.`)].join("\n");
  const cancelled = widget.evaluate(async ({ shadowRoot }) => {
    while (!shadowRoot.querySelector(".reading progress")?.value) await new Promise(setTimeout);
    shadowRoot.querySelector(".reading button").click();
  });
  await open(widget, "large.csv", csv);
  await cancelled;
  await expect(widget.locator(".report")).toContainText("stays on your device");
  await expect(sentence(widget)).toContainText("OpenSearch");
  await open(widget, "large.csv", csv);
  await expect(widget.locator(".report")).toContainText("large.csv: 20000.");
});

test("Enter adds a note, and notes that an example or Reset has replaced can be brought back", async ({ embed }) => {
  const widget = await embed("recall");
  await widget.getByText("Add a note").click();
  await widget.getByLabel("Note", { exact: true }).fill("The search engine is now Tantivy.");
  await widget.getByLabel("Note", { exact: true }).press("Enter");
  await expect(sentence(widget)).toContainText("Tantivy");
  for (const name of ["Korean diary", "Team decisions", "Reset"]) await press(widget, name);
  await expect(widget.locator(".aside")).toContainText("1 note of yours has been set aside.");
  await press(widget, "Bring back");
  await expect(sentence(widget)).toContainText("Tantivy");
  await expect(widget.locator(".aside")).toHaveCount(0);
});
