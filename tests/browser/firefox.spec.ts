import { reply } from "../../tools/site/server.ts";
import registry from "../../web/registry.json" with { type: "json" };
import { hasFirefox, inFirefox } from "./support/firefox.ts";
import { expect, test } from "./support/fixtures.ts";

async function startEach(names) {
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  const until = async (find) => {
    for (let tries = 0; tries < 300 && !find(); tries++) await new Promise((resolve) => setTimeout(resolve, 50));
    return find();
  };
  const start = async (name, state) => {
    const widget = Object.assign(document.createElement(`palimpsest-${name}`), { state });
    document.body.replaceChildren(widget);
    await until(() => widget.dataset.state !== "loading");
    return widget;
  };
  const results = [];
  for (const name of names) {
    const { shadowRoot, scenario } = await start(name);
    const hasSentence = Boolean(await until(() => shadowRoot.querySelector(".sentence")?.textContent));
    shadowRoot.querySelector(".share button").click();
    const link = await until(() => shadowRoot.querySelector(".share textarea")?.value);
    const linked = await start(name, link.split("/").pop());
    results.push({ name, hasSentence, opensItsLink: linked.dataset.state === "ready" && linked.scenario === scenario, faults: faults.splice(0) });
  }
  return results;
}

test("every widget starts in Firefox, from another origin under a strict policy, and opens its own link", async ({ site }, info) => {
  test.skip(!hasFirefox(), "needs firefox-esr");
  test.setTimeout(240_000);
  const names = registry.map(({ name }) => name);
  const policy = `default-src 'none'; script-src 'self' ${site} 'wasm-unsafe-eval'; connect-src 'self' ${site}; img-src 'self'`;
  const html = `<!doctype html><meta charset="utf-8"><script type="module" src="${site}/embed/palimpsest.js"></script><script type="module" src="work.js"></script><body>`;
  const files = (path) => (path === "/" ? reply("index.html", html, { "content-security-policy": policy }) : undefined);
  const results = await inFirefox(info, `(${startEach})(${JSON.stringify(names)})`, files);
  expect(results).toEqual(names.map((name) => ({ name, hasSentence: true, opensItsLink: true, faults: [] })));
});
