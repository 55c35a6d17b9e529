import { strToU8, zipSync } from "fflate";
import { expect, press, test } from "./support/fixtures.ts";

const choose = (widget, label, option) => widget.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const json = (value) => strToU8(JSON.stringify(value));
const chat = (name, ...said) => ({ uuid: name, name, chat_messages: said.map(([day, text]) => ({ sender: "human", text, created_at: `${day}T09:00:00Z` })) });

const CYCLING = chat("Cycling", ["2025-01-06", "My bicycle is a Brompton."], ["2025-03-20", "My bicycle is a Tern now."]);
const LOAN = chat("Loan", ["2025-02-01", "My bicycle is a Dahon now."]);
const MANIFEST = file("manifest.json", json({ data_files: [0, 1].map((part) => ({ category: "conversations", filename: `conversations-00${part}.zip` })) }));
const EXPORT = [
  MANIFEST,
  file("conversations-000.zip", zipSync({ "conversations.json": json([CYCLING]) })),
  file("conversations-001.zip", zipSync({ "Conversations__a.zip": zipSync({ "conversations.json": json([CYCLING, LOAN]) }) })),
  file("photo.png", [137, 80, 78, 71]),
];

async function drop(widget, files) {
  await widget.locator(".sentence").evaluate((target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files.map(({ name, buffer }) => [name, [...buffer]]));
}

test("a paste is shown as it was understood, and its guesses can be overruled before it is used", async ({ embed }) => {
  const agent = await embed("agent");
  await choose(agent, "Conversations", "Your own…");
  await agent.getByLabel("Pasted conversations").fill("01/06/2024\nJun: Good morning.\nMina: I live in Leeds.\n\nJun: And now?\nMina: I have moved to York.");
  const lines = agent.getByLabel("How it was read").locator("li");
  await expect(lines).toHaveText(["1 · 2024-06-01", "User: Good morning.", "Reply: I live in Leeds.", "2 · no date", "User: And now?", "Reply: I have moved to York."]);
  await expect(agent.locator(".origin")).toContainText("Recorded");
  await choose(agent, "The user is", "Mina");
  await expect(agent.locator(".understood")).toContainText("Read as 2 conversations. The user is “Mina”.");
  await choose(agent, "01/06/2024 means", "2024-01-06");
  await expect(lines.first()).toHaveText("1 · 2024-01-06");
  await press(agent, "Use this text");
  await expect(agent.locator(".strip .page")).toHaveCount(3);
  await choose(agent, "A blank line", "is only space");
  await expect(agent.locator(".strip .page")).toHaveCount(2);
  const { runs } = JSON.parse(await agent.evaluate((element) => element.scenario));
  expect(runs[0].chats[0].turns.flatMap((turn) => turn.user ?? [])).toEqual(["I live in Leeds.", "I have moved to York."]);
});

test("an export dropped on the agent is read in the order in which it was said", async ({ embed }) => {
  const agent = await embed("agent");
  await drop(agent, [MANIFEST]);
  await expect(agent.getByRole("alert")).toContainText("give conversations-000.zip, conversations-001.zip instead");
  await drop(agent, EXPORT);
  await expect(agent.locator(".understood")).toContainText("Read as 2 conversations. No conversations were found in photo.png.");
  for (const name of ["Cycling", "Loan"]) await agent.getByLabel(name).check();
  await press(agent, "Use those picked");
  await expect(agent.locator(".strip .page")).toHaveCount(4);
  const { runs } = JSON.parse(await agent.evaluate((element) => element.scenario));
  expect(runs[0].chats.map(({ title, date }) => `${title} ${date.slice(0, 10)}`)).toEqual(["Cycling 2025-01-06", "Loan 2025-02-01", "Cycling 2025-03-20"]);
});

test("recall takes several files, picked or dropped, and a log in a legacy encoding", async ({ embed }) => {
  const recall = await embed("recall");
  const [input, report] = [recall.locator("[type=file]"), recall.locator(".report")];
  await input.setInputFiles(EXPORT.slice(0, 2));
  await expect(report).toContainText("2 files: 2. The export's manifest also lists conversations-001.zip");
  await drop(recall, EXPORT);
  await expect(report).toContainText("4 files: 3.");
  await input.setInputFiles(file("log.txt", Buffer.from("[01/06/2024, 10:30] Zoë: Café, déjà?\n[01/06/2024, 10:31] Jun: Sí, señora.", "latin1")));
  await press(recall, "Month/day/year");
  await expect(report).toContainText("log.txt: 2. The user is taken to be Zoë.");
  await recall.getByText("Choose how it is read").click();
  await choose(recall, "The user is", "Jun");
  await expect(report).toHaveText(/log\.txt: 2\.\s*$/);
});

for (const name of ["agent", "recall"]) {
  test(`${name} shows its progress through a large ZIP entry, and cancelling changes nothing`, async ({ embed }) => {
    const widget = await embed(name);
    if (name === "agent") await choose(widget, "Conversations", "Your own…");
    const before = await widget.evaluate((element) => element.scenario);
    const cancelled = widget.evaluate(async ({ shadowRoot }) => {
      while (!shadowRoot.querySelector(".reading progress")?.value) await new Promise(setTimeout);
      shadowRoot.querySelector(".reading button").click();
    });
    const chats = Array.from({ length: 5000 }, (_, n) => chat(`${n}`, ["2025-01-01", "so ".repeat(2000)]));
    await widget.locator("[type=file]").first().setInputFiles(file("export.zip", zipSync({ "conversations.json": json(chats) })));
    await cancelled;
    await expect(widget.locator(".reading")).toHaveCount(0);
    expect(await widget.evaluate((element) => element.scenario)).toBe(before);
  });
}

test("what is in the paste box outlasts a change of language and of story", async ({ embed }) => {
  const [agent, pasted] = [await embed("agent"), "I live in Leeds.\n\nI have moved to York."];
  await choose(agent, "Conversations", "Your own…");
  await agent.getByLabel("Pasted conversations").fill(pasted);
  await agent.evaluate((element) => (element.lang = "ko"));
  await expect(agent.getByRole("combobox", { name: "대화", exact: true })).toBeVisible();
  await expect(agent.locator("textarea").first()).toHaveValue(pasted);
  await agent.evaluate((element) => (element.lang = "en"));
  await agent.getByRole("combobox", { name: "Conversations", exact: true }).selectOption({ index: 1 });
  await expect(agent.getByLabel("Pasted conversations")).toBeHidden();
  await choose(agent, "Conversations", "Your own…");
  await expect(agent.getByLabel("Pasted conversations")).toHaveValue(pasted);
});
