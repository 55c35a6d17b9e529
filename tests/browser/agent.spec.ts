import { readFile } from "node:fs/promises";
import { expectFits, presetsOf } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { mockModel } from "./support/mock-model.ts";

const OPEN = { allowsModels: true };
const REWRITE = 'preset="rewrite"';
const choose = (widget, label, option) => widget.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
const chosen = (widget, label) => widget.getByRole("combobox", { name: label, exact: true }).locator(":checked");

test("a second policy is compared, and undo and redo follow the menus", async ({ embed }) => {
  const agent = await embed("agent", REWRITE);
  await choose(agent, "Compare with", "Ledger");
  await press(agent, "The answers");
  await expect(agent.locator(".sentence")).toContainText("“Ledger” 3.");
  for (const budget of ["70", "600"]) await choose(agent, "Characters", budget);
  for (const [label, before] of [["Characters", "70"], ["Characters", "300"], ["Compare with", "Nothing"]]) {
    await press(agent, "Undo");
    await expect(chosen(agent, label)).toHaveText(before);
  }
  await press(agent, "Redo");
  await press(agent, "▶ Play");
  await expect(agent.locator(".scene.three .pad.growing").first()).toBeVisible();
  await press(agent, "■ Stop");
  await expect(agent.locator(".pad.growing")).toHaveCount(0);
});

test("on a phone the changed line is in view, and tags are muted and never marked as changed", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const agent = await embed("agent");
  const [free, ledger] = [agent.locator(".pad").first(), agent.locator(".pad").last()];
  await expect(ledger.locator("del, ins")).toHaveText(["4 employer: Siemens", "9 employer: Airbus (was Siemens)"]);
  await expect(ledger.locator(".tags").first()).toHaveText("[Siemens live]");
  await expect(free.locator(".tags")).toHaveCount(0);

  // Too low for this ledger, as the real one is for a larger budget.
  await ledger.evaluate((pad) => (pad.style.maxHeight = "170px"));
  await press(agent, "Next →");
  const roomBelow = () => ledger.evaluate((pad) => pad.getBoundingClientRect().bottom - pad.querySelector("ins").getBoundingClientRect().bottom);
  await expect(ledger.locator("ins")).toContainText("Yaris");
  await expect.poll(roomBelow).toBeGreaterThan(10);
  await press(agent, "The answers");
  await expect(ledger.locator(".tags").first()).toHaveText("[Siemens live]");
});

test("a run that is no recording is marked by the grader, and opens on its first fault", async ({ embed }) => {
  const run = JSON.parse(await readFile("static/runs/year/rewrite.json", "utf8"));
  run.questions[2].reply.text = run.questions[2].gold;
  const agent = await embed("agent", 'src="run.json"', { files: { "run.json": JSON.stringify(run) } });
  await expect(agent.locator(".sentence")).toContainText(/^Here /);
  await press(agent, "The answers");
  await expect(agent.locator(".sentence")).toContainText("The model got 1 of 3 right.");
});

test("a ledger's writes open in the grid", async ({ embed }) => {
  const agent = await embed("agent", 'preset="ledger"');
  await agent.getByText("The ledger’s history, in the grid").click();
  await expect(agent.locator("palimpsest-grid")).toHaveAttribute("data-state", "ready");
  await expect(agent.locator("palimpsest-grid")).toContainText("read novels");
});

test("pasted chats go to the tuned ledger, or in Korean to recall, and rules keep a ledger of them with no model", async ({ embed }) => {
  const agent = await embed("agent", REWRITE);
  await choose(agent, "Conversations", "Your own…");
  await agent.getByLabel("Pasted conversations").fill("사용자: 벌통이 4개 있어요.");
  await press(agent, "Use this text");
  await expect(chosen(agent, "Policy")).toHaveText("Recall (unbounded)");
  await agent.getByLabel("Pasted conversations").fill("User: I have 4 beehives.\n---\nUser: I have 6 beehives now. <b>Bold</b>");
  await press(agent, "Use this text");
  await expect(chosen(agent, "Policy")).toHaveText("Ledger, tuned");
  await choose(agent, "Policy", "Ledger, by rules alone");
  await expect(agent.locator(".turns")).toContainText("I have 4 beehives.");
  await press(agent, "Run");
  await expect(agent).toContainText("9 beehives: 6 (was 4)");
  await press(agent, "← Back");
  await expect(agent.locator(".turns")).toContainText("<b>Bold</b>");

  await choose(agent, "Conversations", "A year, plainly told");
  await choose(agent, "Conversations", "Your own…");
  await expect(agent.locator("textarea")).toHaveValue(/^User: I have 4 beehives/);
  await agent.evaluate((element) => (element.lang = "ko"));
  await expect(agent.getByLabel("붙여 넣은 대화")).toHaveValue(/^User: I have 4 beehives/);
});

test("a search of a file's chats ignores case, and gives the newest first", async ({ embed }) => {
  const agent = await embed("agent");
  await choose(agent, "Conversations", "Your own…");
  await agent.locator("[part=files] [type=file]").setInputFiles({ name: "chats.txt", mimeType: "text/plain", buffer: Buffer.from("User: Été\n---\nUser: Soup\n---\nUser: Un été") });
  await expect(agent.locator(".chats span")).toHaveText(["Un été", "Soup", "Été"]);
  await agent.getByRole("searchbox").fill(" ÉTÉ ");
  await expect(agent.locator(".chats span")).toHaveText(["Un été", "Été"]);
});

test("recall gives the model the update, and shows the other message when it is unsure", async ({ embed }) => {
  const server = await mockModel(() => "Noted");
  const agent = await embed("agent", REWRITE, OPEN);
  await choose(agent, "Conversations", "Your own…");
  await agent.getByLabel("Pasted conversations").fill("User: I live in Daegu.\n---\nUser: I have moved to Seoul.\n---\nUser: I drive a Fiesta.\n---\nUser: Picked up a Kia.");
  await server.connect(agent);
  await press(agent, "Use this text");
  const [field, answers] = [agent.getByLabel("A question of your own"), agent.locator(".answers > li")];
  await field.fill("Where do I live?");
  await press(agent, "Ask");
  await press(agent, "Send");
  await expect(answers.first()).toContainText(/Noted.*shown: I have moved to Seoul.*replaces: I live in Daegu/);
  await field.fill("What do I drive?");
  await press(agent, "Ask");
  await expect(answers.last()).toContainText(/not sure.*Picked up a Kia/);
  await expect(answers.last()).toContainText("I drive a Fiesta.");
  await expect(agent.locator(".scene").getByRole("button", { name: /^Load MiniLM/ })).toBeVisible();
});

test("conversations are picked from an export, and a broken file changes nothing", async ({ embed }) => {
  const agent = await embed("agent", REWRITE);
  await choose(agent, "Conversations", "Your own…");
  const open = (text) => agent.locator("input[type=file]").first().setInputFiles({ name: "conversations.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const chat = (name) => ({ uuid: name, name, created_at: "2024-01-01T00:00:00Z", chat_messages: [{ sender: "human", text: `All about ${name}` }] });
  const json = JSON.stringify([chat("bees"), chat("soup")], null, 1);
  await open(json.slice(0, -20));
  await expect(agent.getByRole("alert")).toContainText(/conversations\.json: Line \d+/);
  await expect(agent.locator(".origin")).toContainText("Recorded");
  await open(json);
  await agent.getByLabel("soup").check();
  await press(agent, "Use those picked");
  await press(agent, "Conversation 1");
  await expect(agent.locator(".turns")).toContainText("All about soup");
});

test("the generator's settings take effect, or say why they cannot", async ({ embed }) => {
  const agent = await embed("agent", REWRITE);
  await choose(agent, "Conversations", "A generated episode…");
  await choose(agent, "Length", "12");
  await expect(agent.locator(".strip .page")).toHaveCount(13);
  await choose(agent, "Length", "4");
  await choose(agent, "Values of each", "4");
  await expect(agent.getByRole("alert")).toContainText("must be at least");
  await choose(agent, "Length", "24");
  await expect(agent.locator(".strip .page")).toHaveCount(25);
  await choose(agent, "Conversations", "A year, plainly told");
  await press(agent, "Undo");
  await expect(chosen(agent, "Length")).toHaveText("24");
});

test("a run pauses, takes an edit, is saved without the key, and resumes from the file", async ({ page, embed }) => {
  const { requests, connect } = await mockModel((_, number) => (number === 3 ? new Promise(() => undefined) : `Notes ${number}. ${"x".repeat(400)}`));
  const agent = await embed("agent", REWRITE, OPEN);
  await connect(agent, "sesame");
  await press(agent, "Run it afresh");
  await expect.poll(() => requests.length).toBe(3);
  await press(agent, "Pause");
  await press(agent, "Conversation 2");
  await expect(agent.locator(".tail")).toHaveText("x".repeat(109));
  const [download] = await Promise.all([page.waitForEvent("download"), press(agent, "Save the run")]);
  const saved = await readFile(await download.path(), "utf8");
  expect([requests[0].key, saved.includes("sesame"), JSON.parse(saved).steps.length]).toEqual(["Bearer sesame", false, 2]);

  const again = await embed("agent", state(JSON.parse(saved)), OPEN);
  await connect(again);
  await press(again, "Conversation 2");
  await press(again, "Edit the notes");
  await again.getByLabel("Notes", { exact: true }).fill("My own notes");
  await press(again, "Go on from these");
  await expect(again.locator(".sentence")).toHaveText("The model got 0 of 3 right.");
  expect([requests.length, JSON.stringify(requests[3]).includes("My own notes")]).toEqual([3 + 8 + 3, true]);
  await again.getByLabel("A question of your own").fill("Who am I?");
  await press(again, "Ask");
  await expect(again.locator(".answers li").last()).toContainText("Notes 15");
});

test("one model serves the judge, in both orders, and the notepad", async ({ page, publish }) => {
  const odds = { logprobs: { content: [{ top_logprobs: [{ token: "A", logprob: Math.log(0.6) }, { token: " B", logprob: Math.log(0.2) }] }] } };
  const { connect } = await mockModel(({ logprobs }) => (logprobs ? odds : "lemon"));
  await publish("<palimpsest-judge></palimpsest-judge><palimpsest-notepad></palimpsest-notepad>", OPEN);
  const [judge, notepad] = [page.locator("palimpsest-judge"), page.locator("palimpsest-notepad")];
  await judge.getByText("Try a real model as the judge").click();
  await connect(judge);
  await press(judge, "Read this pair in both orders");
  await expect(judge.locator("tr", { hasText: "flips: always A" })).toContainText(/(0\.75|75%).*(0\.75|75%)/);
  await notepad.getByText("Play against the model").click();
  await press(notepad, "Let it play this story");
  await expect(notepad).toContainText("It has finished.");
});

test("the reader's own chats reach a server only once they have agreed, and again for other chats", async ({ embed }) => {
  const { requests, connect } = await mockModel(() => "Noted.");
  const agent = await embed("agent", REWRITE, OPEN);
  await connect(agent, "sesame");
  await choose(agent, "Policy", "Rewrite, with dates");
  await choose(agent, "Conversations", "Your own…");
  for (const [sent, secret] of ["4 beehives", "6 goats"].entries()) {
    await agent.getByLabel("Pasted conversations").fill(`User: I have ${secret}.`);
    await press(agent, "Use this text");
    await expect(agent.locator(".turns")).toContainText(secret);
    await press(agent, "Run");
    await expect(agent.getByRole("alertdialog")).toContainText("will be sent to 127.0.0.1:");
    await press(agent, "Do not send");
    await press(agent, "Run");
    await expect(agent.getByRole("alertdialog")).toBeFocused();
    expect(requests).toHaveLength(sent);
    await press(agent, "Send");
    await expect(agent.locator(".sentence")).toContainText("Every conversation has been read");
    expect(JSON.stringify(requests[sent])).toContain(secret);
  }
  expect(await agent.evaluate((element) => element.scenario)).not.toContain("sesame");

  // What was agreed for the goats does not cover the beehives that undo brings back.
  await press(agent, "Undo");
  await press(agent, "Run it afresh");
  await expect(agent.getByRole("alertdialog")).toBeVisible();
  await press(agent, "Undo");
  await expect(agent.getByRole("alertdialog")).toHaveCount(0);
  await press(agent, "Redo");
  await press(agent, "Run");
  await expect(agent.getByRole("alertdialog")).toBeVisible();

  await agent.evaluate((element) => {
    const scenario = JSON.stringify(JSON.parse(element.scenario).runs);
    element.replaceWith(Object.assign(document.createElement(element.localName), { resumed: { scenario, isPrivate: true } }));
  });
  await expect(agent.locator(".turns")).toContainText("4 beehives");
  await choose(agent, "Policy", "Rewrite");
  await press(agent, "Run");
  await expect(agent.getByRole("alertdialog")).toBeVisible();
  expect(requests).toHaveLength(2);
});

const COLUMN = { files: { "column.css": "body { margin: 0 }" } };

test("the text below stays put from page to page", async ({ page, embed }) => {
  test.slow();
  const agent = await embed("agent", "", COLUMN);
  for (const [width, lang, hide] of [328, 720, 1080].flatMap((width) => [[width, "en", ""], [width, "ko", "controls details files share"]])) {
    await page.setViewportSize({ width, height: 900 });
    for (const preset of presetsOf("agent")) {
      const heights = await agent.evaluate(async (element, { preset, ...settings }) => {
        const all = [];
        for (let page = 0; page <= 10; page++) {
          await Object.assign(element, settings).update({ preset, page });
          await new Promise((resolve) => setTimeout(resolve));
          all.push(element.offsetHeight);
        }
        return all;
      }, { preset, lang, hide });
      expect.soft(Math.max(...heights) - Math.min(...heights), `${preset} in ${lang} at ${width} px: ${heights}`).toBeLessThanOrEqual(24);
    }
  }
});

test("in the figure every page of every preset fits, and is labelled as recorded", async ({ page, embed }) => {
  test.slow();
  const agent = await embed("agent", 'layout="figure"', COLUMN);
  for (const [width, lang] of [320, 556].flatMap((width) => [[width, "en"], [width, "ko"]])) {
    await page.setViewportSize({ width, height: 740 });
    for (const preset of presetsOf("agent")) {
      for (let page = 0; page <= 10; page++) {
        await agent.evaluate((element, [lang, fields]) => Object.assign(element, { lang }).update(fields), [lang, { preset, page }]);
        await expectFits(agent, `page ${page} of ${preset} in ${lang} at ${width} px`);
      }
      await expect(agent.locator("[part=credit]")).toContainText(/(Recorded|기록).*SmolLM2|SmolLM2.*기록/);
    }
  }
});

test("the figure shows the old value beside the new, then the answers, and never asks for a model", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const agent = await embed("agent", 'layout="figure"');
  await expect(agent.locator(".slip .is-stale")).toContainText("Siemens");
  await expect(agent.locator(".slip .is-current")).toContainText("Airbus");
  for (let step = 0; step < 2; step++) await press(agent, "Next →");
  await expect(agent.locator(".replies li").first()).toHaveText(/Where do I work.*Siemens.*stale.*Airbus.*correct/);
  await agent.evaluate((element) => element.update({ story: "trip" }));
  await expect(agent.locator(".sentence")).toContainText("There is no recording");
  await agent.evaluate((element) => element.update({ story: "year", settings: [{ policy: "ledger-rules", budget: 300 }], page: 7 }));
  await expect(agent.locator(".slip")).toContainText("Glasgow");
  await expect(agent.locator("[part=credit]")).toContainText("by rules");
});

test("the menus mark what is recorded, recall needs no model to show what it finds, and Reset returns", async ({ embed }) => {
  const agent = await embed("agent", 'preset="party"');
  const recorded = agent.getByRole("combobox", { name: "Policy" }).locator("optgroup[label=Recorded] option");
  await expect(recorded).toHaveCount(6);
  await choose(agent, "Policy", "Recall (unbounded)");
  await expect(agent.locator(".answers > li").last()).toContainText(/Found by rules: .*cake/);
  await expect(agent.getByRole("combobox", { name: "Characters" })).toHaveCount(0);
  await expect(agent.getByRole("switch")).toHaveCount(0);
  await press(agent, "Reset");
  await choose(agent, "Characters", "70");
  await expect(recorded).toHaveCount(0);
});

test("a question reaches the run that is compared later, and is answered once there is a model", async ({ embed }) => {
  const { connect } = await mockModel(() => "A swimmer");
  const agent = await embed("agent", state({ preset: "rewrite", page: 10 }), OPEN);
  await agent.getByLabel("A question of your own").fill("Who am I?");
  await press(agent, "Ask");
  await choose(agent, "Compare with", "Full context");
  await connect(agent);
  await expect(agent.locator(".answers > li").last().locator(".answer")).toHaveText([/A swimmer/, /A swimmer/]);
});

test("among 48 conversations the strip keeps the one on show in view", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 2000 });
  const chats = Array.from({ length: 48 }, (_, at) => ({ turns: [{ user: `Day ${at}` }] }));
  const agent = await embed("agent", state({ runs: [{ version: 1, settings: { policy: "rewrite", budget: 70 }, chats }], page: 40 }));
  await expect(agent.getByRole("button", { name: "Conversation 41" })).toBeInViewport({ ratio: 0.9 });
  await agent.evaluate((element) => element.update({ page: 3 }));
  await expect(agent.getByRole("button", { name: "Conversation 4", exact: true })).toBeInViewport({ ratio: 0.9 });
});

test("an edit of the notes that was left for another policy comes back", async ({ embed }) => {
  const agent = await embed("agent", REWRITE);
  await press(agent, "Edit the notes");
  await agent.getByLabel("Notes", { exact: true }).fill("Half a thought");
  await choose(agent, "Policy", "Ledger");
  await press(agent, "Undo");
  await press(agent, "Edit the notes");
  await expect(agent.getByLabel("Notes", { exact: true })).toHaveValue("Half a thought");
});
