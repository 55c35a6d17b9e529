// A terminal chat that remembers you across restarts. See docs/chat.md.
//   node chat.mjs [your name]

import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Memory, Recall } from "palimpsest-memory";

const { CHAT_URL = "http://127.0.0.1:8080/v1", CHAT_MODEL } = process.env;
const user = process.argv[2] ?? "me";
const memory = await Memory.open({ path: "chat.db" });
const recall = await Recall.open({ path: "chat.db" });
/** @type {{ role: string, content: string }[]} */
const turns = [];

/** @type {(text: string) => Promise<string>} */
async function answer(text) {
  const facts = memory.facts({ subject: user, valid: Date.now() }).map((it) => `${it.predicate}: ${it.object}`);
  const { hits } = await recall.search({ text, scope: user, k: 3, recent: 0 });
  const notes = hits.sort((a, b) => a.id - b.id).map((it) => `${it.occurredAt.slice(0, 10)}: ${it.text}`);
  const system = ["Answer briefly. The user said earlier:", ...notes, "True of the user now:", ...facts].join("\n");
  const messages = [{ role: "system", content: system }, ...turns.slice(-6), { role: "user", content: text }];
  const body = JSON.stringify({ model: CHAT_MODEL, messages, max_tokens: 200 });
  const response = await fetch(`${CHAT_URL}/chat/completions`, { method: "POST", headers: { "content-type": "application/json" }, body });
  if (!response.ok) throw new Error(await response.text());
  const reply = (await response.json()).choices[0].message.content;
  turns.push({ role: "user", content: text }, { role: "assistant", content: reply });
  return reply;
}

console.log(`Hello, ${user}. Type /export to save the memory for the grid, /forget to be erased, or Ctrl+D to leave.`);
for await (const text of createInterface({ input: process.stdin })) {
  if (text === "/export") {
    writeFileSync("chat.json", memory.export(), { mode: 0o600 });
    console.log("Saved chat.json. Drop it on the grid.");
  } else if (text === "/forget") {
    await Promise.all([memory.erase({ subject: user }), recall.erase({ scope: user })]);
    turns.length = 0;
    console.log("Erased from chat.db.");
  } else if (text.trim()) {
    const written = await memory.remember([{ role: "user", content: text }], { subject: user, at: Date.now() });
    for (const { predicate, object, retracts, replaced } of written) {
      console.log(`  [${predicate}: ${retracts ? "no longer" : object}${replaced.map((old) => `, was ${old}`).join("")}]`);
    }
    console.log(await answer(text).catch((error) => `No reply from ${CHAT_URL}: ${error.message}`));
    await recall.add({ text, scope: user });
  }
}
await Promise.all([memory.close(), recall.close()]);
