// The widgets in Safari's engine. Needs Debian's webkit2gtk-driver and xvfb, and is skipped without them.

import { writeFileSync } from "node:fs";
import { reply, serve } from "../../tools/site/server.ts";
import registry from "../../web/registry.json" with { type: "json" };
import { expect, siteFile, test } from "./support/fixtures.ts";
import { hasWebKit, startWebKit } from "./support/webkit.ts";

const POLICY = { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'" };
const PAGE = '<!doctype html><meta charset="utf-8"><script type="module" src="/embed/palimpsest.js"></script><body>';

/** Runs in the page. */
async function visit({ name, layout }) {
  await customElements.whenDefined(`palimpsest-${name}`);
  const widget = Object.assign(document.createElement(`palimpsest-${name}`), { layout, theme: "dark", loading: "eager" });
  const faults = [];
  window.onerror = (message) => faults.push(message);
  document.body.replaceChildren(widget);
  const reserved = widget.offsetHeight;
  await widget.update({});
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const find = (selector) => widget.shadowRoot.querySelector(selector);
  const drawn = find("[part~=picture]").getBoundingClientRect().height > 50;
  return { faults, drawn, scenario: widget.scenario, sentence: find(".sentence").textContent, paper: getComputedStyle(find(".palimpsest")).backgroundColor, moved: layout === "figure" && widget.offsetHeight !== reserved };
}

/** Runs in the example article. What each link in its text leads its figure to say. */
async function followLinks() {
  await customElements.whenDefined("palimpsest-training");
  const said = [];
  console.error = (message) => said.push(String(message).slice(0, 300));
  for (const link of document.querySelectorAll("a[data-palimpsest-update]")) {
    link.click();
    for (let tries = 0; tries < 200 && !link.hasAttribute("aria-current"); tries++) await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise((resolve) => setTimeout(resolve));
    said.push(document.querySelector(`${link.hash} [data-state]`).shadowRoot.querySelector(".sentence")?.textContent);
  }
  return said;
}

test("WebKit shows every widget in both layouts, and the example article, as Chromium does", async ({ page }, info) => {
  test.skip(!hasWebKit(), "WebKitWebDriver or xvfb-run is not installed");
  test.setTimeout(400_000);
  const server = await serve((path) => (path === "/blank.html" ? reply(path, PAGE, POLICY) : siteFile(path)));
  const webkit = await startWebKit(info.outputPath());
  const open = (path) => Promise.all([page, webkit].map((browser) => browser.goto(server.origin + path)));
  try {
    console.log(`WebKitGTK ${webkit.version}`);
    await open("/blank.html");
    // It is still training when it is looked at.
    const steady = (name, seen) => (name === "training" ? { ...seen, sentence: "", scenario: "" } : seen);
    for (const { name } of registry) {
      for (const layout of ["full", "figure"]) {
        const [expected, found] = [await page.evaluate(visit, { name, layout }), await webkit.evaluate(visit, { name, layout })];
        expect.soft(steady(name, found), `${name}, ${layout}`).toEqual({ ...steady(name, expected), faults: [], drawn: true, paper: "rgb(29, 31, 35)", moved: false });
        writeFileSync(info.outputPath(`${name}-${layout}.png`), await webkit.screenshot());
      }
    }
    await open("/examples/article/ko.html");
    expect(await webkit.evaluate(followLinks)).toEqual(await page.evaluate(followLinks));
  } finally {
    webkit.close();
    server.close();
  }
});
