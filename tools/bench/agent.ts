// The agent widget's loop, beside bare wllama on the prompts that the widget sent.

import type { Browser } from "@playwright/test";
import type * as Page from "./agent-page.ts";

/** Takes the place of the page's model module, to note what is asked of it. */
const SPY = `
  import * as real from "./model.js?real";
  export * from "./model.js?real";
  const spy = (globalThis.spy = { load: real.load, requests: [], replies: [] });
  export async function complete(request, ...rest) {
    spy.requests.push(request);
    const reply = await real.complete(request, ...rest);
    spy.replies.push(reply.text);
    return reply;
  }`;

/** `origin` serves an empty page, the repository under it, and the weights as `/model.gguf`. */
export async function measureAgent(browser: Browser, origin: string): Promise<string> {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.route(/\/model\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: SPY }));
  await page.goto(origin);
  await page.addScriptTag({ type: "module", url: "/dist/embed/palimpsest.js" });
  const report = await page.evaluate(async (url) => ((await import(url)) as typeof Page).measure(), "/target/bench/agent-page.js");
  await page.close();
  return report;
}
