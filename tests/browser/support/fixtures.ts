// The built site on one origin, and somebody's article on another. Any console error fails a test.

import { basename } from "node:path";
import { deflateRawSync } from "node:zlib";
import { test as base, expect, type Locator } from "@playwright/test";
import { reply, replyWithFile, serve } from "../../../tools/site/server.ts";

export { expect };

interface Article {
  /** Files beside the article. A style sheet among them is included in it. */
  files?: Record<string, string>;
  lang?: string;
  allowsWasm?: boolean;
  /** False for a body that brings its own. */
  hasLoader?: boolean;
  /** Lets a model's worker start, and the page connect to a server that the reader names. */
  allowsModels?: boolean;
}

interface Fixtures {
  /** Off by default, since fetching every bundle would slow each test of the playground. */
  cachesSite: boolean;
  /** Console errors and uncaught exceptions. A test that expects some must empty the list. */
  errors: string[];
  publish: (body: string, article?: Article) => Promise<void>;
  /** Publishes one widget and waits until it is ready. */
  embed: (name: string, attributes?: string, article?: Article) => Promise<Locator>;
}

/** The real 135M model, which `cargo xtask test` prepares. */
export const MODEL = process.env.PALIMPSEST_MODEL;

/** The folder of the real embedding model, likewise. */
export const EMBEDDINGS = process.env.PALIMPSEST_EMBEDDINGS;

export function siteFile(path: string, headers: Record<string, string> = {}) {
  if (EMBEDDINGS && path.startsWith("/embed/models/all-MiniLM-L6-v2/")) return replyWithFile(EMBEDDINGS, basename(path), headers);
  return MODEL && path === `/embed/models/${basename(MODEL)}` ? replyWithFile("", MODEL, headers) : replyWithFile("dist", path, headers);
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find dependencies
    async ({}, use) => {
      const cors = { "access-control-allow-origin": "*" };
      const server = await serve((path) => siteFile(path.replace(/^\/a\/b\//, "/"), cors));
      await use(server.origin);
      server.close();
    },
    { scope: "worker" },
  ],

  cachesSite: [false, { option: true }],

  errors: [
    async ({ page, cachesSite }, use) => {
      if (!cachesSite) await page.context().addInitScript(() => delete Navigator.prototype.serviceWorker);
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        const isIcon = message.location().url.endsWith("/favicon.ico");
        if (["error", "warning"].includes(message.type()) && !isIcon) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  publish: async ({ page, site }, use) => {
    const replies = new Map();
    const host = await serve((path) => replies.get(path));
    await use(async (body, { files = {}, lang = "en", allowsWasm = true, hasLoader = true, allowsModels = false } = {}) => {
      const scripts = `'self' ${site} ${allowsWasm ? "'wasm-unsafe-eval'" : ""}`;
      const policy = `default-src 'none'; script-src ${scripts}; connect-src 'self' ${site} ${allowsModels ? "http://127.0.0.1:*; worker-src blob:" : ""}; style-src 'self'; img-src 'self'; frame-src ${site}`;
      let head = `<meta charset="utf-8"><title>Article</title>`;
      if (hasLoader) head += `<script type="module" src="${site}/a/b/embed/palimpsest.js"></script>`;
      for (const [name, text] of Object.entries(files)) {
        replies.set(`/${name}`, reply(name, text));
        if (name.endsWith(".css")) head += `<link rel="stylesheet" href="${name}">`;
      }
      const html = `<!doctype html><html lang="${lang}">${head}<body>${body}`;
      replies.set("/", reply("index.html", html, { "content-security-policy": policy, "cache-control": "no-store" }));
      await page.goto(host.origin);
    });
    host.close();
  },

  embed: async ({ page, publish }, use) => {
    await use(async (name, attributes = "", article = {}) => {
      await publish(`<palimpsest-${name} ${attributes}></palimpsest-${name}>`, article);
      const widget = page.locator(`palimpsest-${name}`);
      await expectReady(widget);
      return widget;
    });
  },
});

/** Waits in the page, since `expect` soon looks only twice a second. */
export async function expectReady(widget: Locator) {
  await widget.evaluate(async ({ dataset }) => {
    const patience = performance.now() + 2000;
    while ((dataset.state ?? "loading") === "loading" && performance.now() < patience) await new Promise((resolve) => setTimeout(resolve, 10));
  });
  await expect(widget).toHaveAttribute("data-state", "ready");
}

export function press(widget: Locator, name: string | RegExp) {
  return widget.getByRole("button", { name, exact: true }).first().click();
}

/** The `state` attribute for a scenario. */
export function state(scenario: unknown) {
  return `state="1.${deflateRawSync(JSON.stringify(scenario)).toString("base64url")}"`;
}
