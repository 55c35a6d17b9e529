// What a reader is told when a model's server, or the browser on the way to it, gives no usable reply.

import { expect, press, siteFile, state, test } from "./support/fixtures.ts";
import { mockModel, nameServer } from "./support/mock-model.ts";

const OPEN = { allowsModels: true };
const run = (policy, said = "I live in York.") => state({ version: 1, settings: { policy, budget: 70 }, chats: [{ turns: [{ user: said }] }], questions: [{ question: "Where do I live?", gold: "York" }] });
const LONG = `I live in York. ${"We talked about the garden, and then about the weather. ".repeat(400)}`;
const tokens = ({ messages }) => Math.floor(messages.map(({ content }) => content).join("").length / 4);
const error = (status, message, more = {}) => ({ status, body: { error: { message, ...more } }, headers: { "retry-after": "0" } });
const saved = async (agent) => JSON.parse(await agent.evaluate((host) => host.scenario)).runs[0];

// The browser logs each failed request by itself.
test.afterEach(({ errors }) => errors.splice(0, Infinity, ...errors.filter((it) => !/Failed to load resource|CORS|Content Security Policy|Mixed Content/.test(it))));

async function start(embed, answer, scenario = run("rewrite")) {
  const server = await mockModel(answer);
  const agent = await embed("agent", scenario, OPEN);
  await server.connect(agent, "sesame");
  await press(agent, "Run");
  return { agent, ...server };
}

/** Checks the message in English, and that it has a Korean one. */
async function expectAlert(widget, words) {
  const alert = widget.locator(".model").getByRole("alert");
  await expect(alert).toContainText(words);
  await expect(alert).not.toContainText("sesame");
  await widget.evaluate((host) => host.setAttribute("lang", "ko"));
  await expect(alert).toContainText(/[가-힣]/);
}

for (const [name, listing, words] of [
  ["a wrong key", error(401, "sesame is no key"), "wants a valid key"],
  ["an address without /v1", { status: 404, body: "404 page not found" }, "should end in /v1"],
  ["a web page", { status: 200, body: "<!doctype html>" }, "not an OpenAI-compatible API"],
  ["an Ollama with no models", { status: 200, body: { object: "list", data: null } }, "ollama pull"],
]) {
  test(`connecting names ${name}`, async ({ embed }) => {
    const [{ address }, agent] = [await mockModel(() => "", { listing }), await embed("agent", "", OPEN)];
    await nameServer(agent, address, "sesame");
    await expectAlert(agent, words);
  });
}

test("a server that forbids the origin is told from one that is down, and from a slip in the form", async ({ page, embed }) => {
  const [{ address, close }, agent] = [await mockModel(() => "", { listing: { status: 403 }, cors: {} }), await embed("agent", "", OPEN)];
  await nameServer(agent, address);
  await expect(agent.getByRole("alert")).toContainText(`OLLAMA_ORIGINS=${new URL(page.url()).origin}`);
  await nameServer(agent, address.replace("http://", ""));
  await expect(agent.getByRole("alert")).toContainText("not a web address");
  await nameServer(agent, address, "열쇠");
  await expect(agent.getByRole("alert")).toContainText("cannot be sent");
  await close();
  await nameServer(agent, address);
  await expectAlert(agent, "Nothing answers");
});

test("a page's security policy is named", async ({ embed }) => {
  const [{ address }, agent] = [await mockModel(() => ""), await embed("agent")];
  await nameServer(agent, address);
  await expectAlert(agent, "connect-src");
});

test.describe("on a public site", () => {
  // These hosts exist only as routes, which the browser counts as public and secure.
  const [SITE, ARTICLE] = ["https://site.test", "https://article.test"];
  const FRAME = `${SITE}/embed/v1/frame.html?lang=en#/agent`;
  test.beforeEach(({ context }) =>
    context.route(/\.test\//, async (route) => {
      const { origin, pathname, searchParams } = new URL(route.request().url());
      if (origin === ARTICLE) return route.fulfill({ contentType: "text/html", body: `<iframe src="${FRAME}" width="900" height="1400" allow="${searchParams.get("allow")}"></iframe>` });
      return origin === SITE ? route.fulfill(await siteFile(pathname)) : route.abort();
    }),
  );

  test("mixed content is named", async ({ page }) => {
    await page.goto(FRAME);
    await nameServer(page.locator("palimpsest-agent"), "http://model.test/v1");
    await expectAlert(page.locator("palimpsest-agent"), "mixed content");
  });

  test("an iframe that was not granted local addresses is told from a reader who denied them", async ({ page, context }) => {
    const { address, close } = await mockModel(() => "");
    await close();
    await context.grantPermissions([]);
    for (const [allow, words] of [["fullscreen", 'allow="local-network-access"'], ["local-network-access", "denies this site permission"]]) {
      await page.goto(`${ARTICLE}/?allow=${allow}`);
      const agent = page.frameLocator("iframe").locator("palimpsest-agent");
      await nameServer(agent, address);
      await expectAlert(agent, words);
    }
  });
});

const cutting = (body) => ({ delta: { content: tokens(body) > 2048 ? "No idea." : "York" }, usage: { prompt_tokens: Math.min(tokens(body), 2048) } });

for (const [name, answer, words, scenario] of [
  ["a model that only thinks", () => ({ delta: { content: "", reasoning: "Hm" }, finish_reason: "length" }), "spends its tokens on thinking"],
  ["a model that is not there", () => error(404, 'model "mock" not found, try pulling it first'), "no model of that name"],
  ["spent credit", () => error(429, "Check your plan.", { code: "insufficient_quota" }), "used up"],
  ["a lasting rate limit", () => error(429, "Slow down."), "rate limit was reached"],
  ["a server that took too long", () => error(500, "the request took too long"), "failed on its own side"],
  ["half a reply", () => ({ status: 200, body: 'data: {"choices":[{"delta":{"content":"Yo"}}]}\n\n', headers: { "retry-after": "0" } }), "broke off"],
  ["a limit on replies", () => ({ delta: { content: "Yo" }, finish_reason: "length" }), "cuts the reply off", run("full")],
  ["a small context", () => error(400, "request (731 tokens) exceeds the available context size (512 tokens)"), /context is too small.*512 tokens/],
  ["a prompt that was cut", cutting, "cut the prompt to 2048 tokens", run("full", LONG)],
]) {
  test(`${name} is named, and nothing is scored`, async ({ embed }) => {
    const { agent } = await start(embed, answer, scenario);
    await expectAlert(agent, words);
    expect(await saved(agent)).toMatchObject({ steps: [], questions: [{ reply: null }] });
  });
}

test("a context above 4,096 is used, and text is read in parts where it would be cut", async ({ embed }) => {
  const large = await start(embed, (body) => ({ delta: { content: "York" }, usage: { prompt_tokens: tokens(body) } }), run("full", LONG));
  await expect.poll(async () => (await saved(large.agent)).questions[0].reply?.prompt_tokens).toBeGreaterThan(5000);
  const { agent } = await start(embed, cutting, run("rewrite", LONG));
  await expect.poll(async () => (await saved(agent)).questions[0].reply?.text).toBe("York");
  expect(new Set((await saved(agent)).steps.map(({ reply }) => reply.text))).toEqual(new Set(["York"]));
});

test("thinking is turned off, a refused field is left out, and a wait is shown", async ({ embed }) => {
  let speak;
  const silence = new Promise((resolve) => (speak = resolve));
  const { agent, requests } = await start(embed, (body, number) => {
    if (number === 1) return { ...error(429, "Slow down."), headers: { "retry-after": "3" } };
    if ("max_tokens" in body) return error(400, "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.");
    return silence;
  });
  await expect(agent.locator(".model")).toContainText(/Trying again in \d s/);
  await expect(agent.locator(".model")).toContainText(/Waiting for the server, \d+ s/);
  speak("<think>Leeds?</think>\n\nYork");
  await expect.poll(async () => (await saved(agent)).questions[0].reply?.text).toBe("York");
  expect(requests[2]).toMatchObject({ reasoning_effort: "none", chat_template_kwargs: { enable_thinking: false }, max_completion_tokens: 64 });
  await expect(agent.locator(".model")).not.toContainText("Waiting");
});
