// From a chat to writes, in Node. crates/remember tests the reading itself.

import { expect } from "@playwright/test";
import { InputError, Memory, ModelError, StateError } from "../../dist/embed/memory-node.js";
import { mockModel } from "./support/mock-model.ts";
import { holds, test } from "./support/processes.ts";

const MINA = { subject: "Mina" };
const user = (content, more = {}) => ({ role: "user", content, ...more });
const home = (memory, more = {}) => memory.read({ ...MINA, predicate: "home", ...more }).value;
const moveTo = (value) => JSON.stringify([{ predicate: "city", value, ended: false }]);
const failureOf = (promise) => promise.then(() => undefined, (error) => error);

test("it says what it wrote and what that replaced, from the user's words alone", async () => {
  const memory = await Memory.open();
  const chat = [{ role: "system", content: "I live in Rome." }, user("I live in Leeds."), { role: "assistant", content: "I work at Acme." }, user([{ type: "image_url" }, { type: "text", text: "I moved to York." }])];
  const written = await memory.remember(chat, { ...MINA, at: "2024-03-01", source: "chat 7" });
  expect(written).toMatchObject([
    { ...MINA, predicate: "home", object: "Leeds", replaced: [], message: 1, validFrom: "2024-03-01", source: "chat 7", receipt: { status: "written" } },
    { object: "York", replaced: ["Leeds"], message: 3 },
  ]);
  expect(memory.facts()).toMatchObject([{ object: "York", sources: ["chat 7"] }]);
});

test("old chats end alike in any order, and change nothing the second time, even after a restart", async ({ path }) => {
  const chats = [user("I live in Bath.", { created_at: 1546300800 }), user("I moved to Leeds.", { createdAt: new Date("2021-01-01") }), user("저는 부산으로 이사했어요.", { at: "2023-01-01" })];
  for (const order of [[0, 1, 2], [2, 1, 0], [1, 2, 0], [2, 0, 1]]) {
    const subject = order.join();
    let memory = await Memory.open({ path });
    for (const at of order) await memory.remember([chats[at]], { subject });
    expect(["2020-01-01", "2022-01-01", undefined].map((valid) => home(memory, { subject, valid }))).toEqual(["Bath", "Leeds", "부산"]);
    const before = memory.export();
    await memory.close();
    memory = await Memory.open({ path });
    expect([await memory.remember(chats, { subject }), memory.export()]).toEqual([[], before]);
    await memory.close();
  }
});

test("a faulty message is named, and nothing is written", async () => {
  const memory = await Memory.open();
  for (const [messages, options, words] of [
    [[user("I live in Leeds."), { role: "usr", content: "Hi" }], MINA, "messages[1]: role"],
    [[user("I live in Leeds."), user("Hi", { at: "soon" })], MINA, "messages[1]"],
    [[user(7)], MINA, "content must be"],
    ["I live in Leeds.", MINA, "must be an array"],
    [[user("I live in Leeds.")], { subject: " " }, "subject"],
    [[user("I live in Leeds.")], undefined, "second argument"],
  ]) {
    const error = await failureOf(memory.remember(messages, options));
    expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining(words)]);
  }
  expect(memory.facts()).toEqual([]);
});

test("a model reads each message once, may not invent a value, and its key is not stored", async ({ path }) => {
  const server = await mockModel((_, count) => moveTo(["York", "Paris"][count - 1]));
  const memory = await Memory.open({ path, model: { url: server.address, name: "mock", key: "sk-secret" } });
  await memory.write({ ...MINA, predicate: "home", object: "Leeds", validFrom: "2020-01-01" });
  const chat = [user("The boxes finally reached York.")];
  expect(await memory.remember(chat, MINA)).toMatchObject([{ predicate: "home", object: "York", replaced: ["Leeds"] }]);
  expect(await memory.remember([...chat, user("Lovely weather.")], MINA)).toEqual([]);
  expect(server.requests.map(({ model, key, messages }) => [model, key, messages.at(-1).content])).toEqual([["mock", "Bearer sk-secret", chat[0].content], ["mock", "Bearer sk-secret", "Lovely weather."]]);
  expect([JSON.stringify(server.requests).includes("Leeds"), await holds(path, "sk-secret"), await holds(path, "boxes")]).toEqual([false, false, false]);
  await Promise.all([memory.close(), server.close()]);
});

test("a model that fails writes nothing, and the message can be tried again", async () => {
  const replies = [{ status: 401, body: { error: { message: "bad key sk-secret" } } }, "Congratulations!", new Promise(() => undefined), moveTo("York")];
  const server = await mockModel(() => replies.shift());
  const memory = await Memory.open({ model: { url: server.address, key: "sk-secret" }, timeout: 2000 });
  for (const [code, words] of [["model", "check model.key"], ["model", "not the list of facts"], ["timeout", "2000 ms"]]) {
    const error = await failureOf(memory.remember([user("I moved to York.")], MINA));
    expect([error instanceof ModelError, error.code, error.message, home(memory)]).toEqual([true, code, expect.stringContaining(words), null]);
    expect(error.message).not.toContain("sk-secret");
  }
  await memory.remember([user("I moved to York.")], MINA);
  expect(home(memory)).toBe("York");
});

test("a subject that is erased while the model reads is not written back", async () => {
  const server = await mockModel(async () => (await memory.erase(MINA), moveTo("York")));
  const memory = await Memory.open({ model: { url: server.address } });
  await memory.write({ ...MINA, predicate: "home", object: "Leeds" });
  expect(await failureOf(memory.remember([user("I moved to York.")], MINA))).toBeInstanceOf(StateError);
  expect(memory.export()).not.toMatch(/Mina|York/);
});

test("calls that overlap write a message once", async () => {
  const server = await mockModel(() => moveTo("York"));
  const memory = await Memory.open({ model: { url: server.address } });
  const written = await Promise.all([0, 1, 2].map(() => memory.remember([user("I moved to York.", { id: 1 })], MINA)));
  expect(written.flat()).toHaveLength(1);
});

test("the memory's judge decides between a chat and what is known", async () => {
  const memory = await Memory.open({ judge: () => "Leeds" });
  await memory.write({ ...MINA, predicate: "home", object: "Leeds", validFrom: "2020-01-01" });
  expect(await memory.remember([user("I moved to York.")], MINA)).toMatchObject([{ object: "York", replaced: [] }]);
  expect([home(memory), memory.judgeLog().length]).toEqual(["Leeds", 1]);
});

test("a list that could exhaust the engine is refused", async () => {
  const [memory, long] = [await Memory.open(), "x".repeat(1_000_000)];
  const tries = [memory.remember(Array(201).fill(user(long)), MINA), memory.import(Array(1_000_001).fill(0))];
  for (const error of await Promise.all(tries.map(failureOf))) expect(error.message).toContain("an array may have 1000000 items at most");
});
