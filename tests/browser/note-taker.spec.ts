// The tuned note-taker, made in the tab from the real base model and our adapter.

import { expect, MODEL, press, test } from "./support/fixtures.ts";
import { mockModel } from "./support/mock-model.ts";

const OPEN = { allowsModels: true };
const SLOW = { timeout: 150_000 };
const kept = (page) => page.evaluate(async () => ((await caches.has("palimpsest-models")) ? (await (await caches.open("palimpsest-models")).keys()).map(({ url }) => url.replace(/.*\//, "")) : []));
const chosen = (widget, label) => widget.getByRole("combobox", { name: label, exact: true }).locator(":checked");

async function say(agent, sentence) {
  await agent.getByLabel("A sentence").fill(sentence);
  await press(agent, "Say it");
}

test("it opens on the gap: notes that keep the old value, beside the tuned ledger", async ({ embed }) => {
  const agent = await embed("agent");
  await expect(agent.locator(".sentence")).toContainText("Here is the gap");
  await expect(agent.locator(".origin")).toContainText("Recorded with SmolLM2-135M-Notes");
  await expect(agent).not.toContainText("babble");
});

test("a talk in Korean is kept by rules, and no talk reaches a server unasked", async ({ embed }) => {
  const { requests, connect } = await mockModel(() => "3마리");
  const agent = await embed("agent", "", OPEN);
  await press(agent, "Talk to it");
  await say(agent, "고양이를 2마리 키워요.");
  await expect(agent.locator(".pad")).toContainText("2마리");
  await say(agent, "이제 고양이를 3마리 키워요.");
  await expect(agent.locator(".pad ins")).toContainText("3마리 (was 2마리)");
  await expect(chosen(agent, "Policy")).toHaveText("Ledger, by rules alone");
  await connect(agent);
  await agent.getByLabel("A question of your own").fill("고양이를 몇 마리 키우나요?");
  await press(agent, "Ask");
  await expect(agent.getByRole("alertdialog")).toBeVisible();
  expect(requests).toHaveLength(0);
});

test.describe("with the model", () => {
  test.skip(!MODEL, "PALIMPSEST_MODEL is not set");
  test.describe.configure({ timeout: 240_000 });
  test.beforeEach(({ context }) => context.route(/huggingface\.co/, (route) => route.abort()));
  test.afterEach(({ errors }) => errors.splice(0, Infinity, ...errors.filter((error) => !/No available adapters/.test(error))));

  test("a failed merge keeps nothing; the next is kept, follows a talk and plays the notepad", async ({ page, publish }) => {
    await page.addInitScript(() => {
      const fetch = window.fetch;
      window.fetch = async (url, init) => {
        if (!String(url).endsWith(".safetensors") || sessionStorage.wasDamaged) return fetch(url, init);
        sessionStorage.wasDamaged = true;
        return new Response((await (await fetch(url, init)).blob()).slice(0, 1_000_000));
      };
    });
    await publish("<palimpsest-agent></palimpsest-agent><palimpsest-notepad></palimpsest-notepad><palimpsest-judge loading=eager></palimpsest-judge>", OPEN);
    const [agent, notepad, judge] = ["agent", "notepad", "judge"].map((name) => page.locator(`palimpsest-${name}`));
    await press(agent, "Talk to it");
    await say(agent, "I work at Google.");
    await expect(agent.locator(".sentence")).toContainText("waiting to be read");
    await press(agent, /^Download and load/);
    await expect(agent.getByRole("alert")).toContainText("nothing of it was kept", SLOW);
    expect(await kept(page)).toEqual([]);

    await press(agent, /^Download and load/);
    await expect(agent.locator(".pad")).toContainText("employer: Google", SLOW);
    await say(agent, "I quit and started a new job at Spotify.");
    await expect(agent.locator(".pad ins")).toContainText("employer: Spotify (was Google)", SLOW);
    await agent.getByLabel("A question of your own").fill("Where do I work?");
    await press(agent, "Ask");
    await expect(agent.locator(".answer")).toHaveText("Spotify", SLOW);
    expect(await kept(page)).toEqual([expect.stringMatching(/^notes-[\da-f]{12}\.gguf$/)]);

    await judge.getByText("Try a real model as the judge").click();
    await expect(judge).toContainText("This needs a general model");
    await expect(judge.getByRole("button", { name: "Read this pair in both orders" })).toBeDisabled();

    const fetched = [];
    page.on("request", (request) => /gguf|safetensors|merger/.test(request.url()) && fetched.push(request.url()));
    await page.reload();
    await notepad.getByText("Play against the model").click();
    await press(notepad, "Load (already downloaded)");
    await expect(notepad.locator(".backend")).toBeVisible(SLOW);
    await press(notepad, "Let it play this story");
    await expect(notepad).toContainText("It has finished.", SLOW);
    const { rival } = JSON.parse(await notepad.evaluate((host) => host.scenario));
    expect([rival.settings.policy, rival.model, fetched]).toEqual(["ledger-tuned", "SmolLM2-135M-Notes", []]);
  });

  test.describe(() => {
    test.use({ cachesSite: true });
    test("the playground has threads from its second load, on a host with no such headers", async ({ page, site }) => {
      await page.goto(`${site}/a/b/#/agent`);
      await expect(page.locator("#offline")).toHaveText("Ready offline.", SLOW);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
      const agent = page.locator("palimpsest-agent");
      await press(agent, "Talk to it");
      await say(agent, "I drive a Honda Civic.");
      await page.reload();
      await press(agent, /^Download and load/);
      await expect(agent.locator(".backend")).toHaveText(/^CPU, \d+ threads$/, SLOW);
      await say(agent, "I sold the Civic and bought a Tesla.");
      await expect(agent.locator(".pad")).toContainText("car: Tesla (was Honda Civic)", SLOW);
    });
  });
});
