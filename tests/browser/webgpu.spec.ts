// The WebGPU path, in Firefox on lavapipe. Chromium's software GPU lacks shader-f16, so it cannot take it.

import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { reply } from "../../tools/site/server.ts";
import { hasFirefox, inFirefox } from "./support/firefox.ts";
import { MODEL, siteFile } from "./support/fixtures.ts";

const DRIVERS = "/usr/share/vulkan/icd.d";
const lavapipe = existsSync(DRIVERS) && readdirSync(DRIVERS).find((name) => name.startsWith("lvp_icd"));
const PREFERENCES = {
  "dom.webgpu.enabled": true,
  "gfx.webgpu.ignore-blocklist": true,
  "javascript.options.wasm_js_promise_integration": true,
};

async function onEachDevice(folder) {
  const results = [];
  try {
    const model = await import(`/embed/${folder}/model.js`);
    const messages = [{ role: "system", content: "Be brief." }, { role: "user", content: "Name a fruit." }];
    let status;
    model.watch((now) => (status = now));
    for (const device of ["gpu", "cpu"]) {
      await model.load({ kind: "preset", name: "135m" }, device);
      const reply = await model.complete({ messages, max_tokens: 6 }, () => {}, new AbortController().signal).catch(() => ({}));
      results.push({ ...status, ...reply });
    }
  } catch (error) {
    results.push({ fault: String(error) });
  }
  return results;
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find dependencies
test("every layer runs on the GPU, and gives the CPU's tokens", async ({}, info) => {
  test.skip(!MODEL || !lavapipe || !hasFirefox(), "needs PALIMPSEST_MODEL, firefox-esr and mesa-vulkan-drivers");
  test.setTimeout(900_000);
  const folder = readdirSync("dist/embed").find((name) => existsSync(`dist/embed/${name}/model.js`));
  const files = (path) => (path === "/" ? reply("index.html", '<!doctype html><script type="module" src="work.js"></script>') : siteFile(path));
  const env = { VK_ICD_FILENAMES: `${DRIVERS}/${lavapipe}` };
  const [gpu, cpu] = await inFirefox(info, `(${onEachDevice})("${folder}")`, files, { preferences: PREFERENCES, env });
  console.log(`WebGPU on lavapipe: ${JSON.stringify(gpu)}\nCPU: ${JSON.stringify(cpu)}`);
  expect(gpu.fault).toBeUndefined();
  expect(gpu).toMatchObject({ backend: "webgpu", detail: "31/31", notices: [], generated_tokens: 6 });
  expect(cpu).toMatchObject({ backend: "cpu", text: gpu.text, generated_tokens: 6 });
});
