// The WebGPU path, in Firefox on lavapipe. Chromium's software GPU lacks shader-f16, so it cannot take it.

import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { reply, serve } from "../../scripts/server.ts";
import { MODEL, siteFile } from "./support/fixtures.ts";

const DRIVERS = "/usr/share/vulkan/icd.d";
const lavapipe = existsSync(DRIVERS) && readdirSync(DRIVERS).find((name) => name.startsWith("lvp_icd"));
const PREFERENCES = {
  "dom.webgpu.enabled": true,
  "gfx.webgpu.ignore-blocklist": true,
  "javascript.options.wasm_js_promise_integration": true,
  // Firefox's own background requests have no business in a test.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

/** Playwright cannot drive a stock Firefox, so the page does the work and reports back. */
async function onEachDevice(folder) {
  const results = [];
  try {
    const model = await import(`/embed/${folder}/model.js`);
    const messages = [{ role: "system", content: "Be brief." }, { role: "user", content: "Name a fruit." }];
    let status;
    model.watch((json) => (status = JSON.parse(json)));
    for (const device of ["gpu", "cpu"]) {
      await model.load('{"kind":"preset","name":"135m"}', undefined, device);
      const reply = await model.complete(JSON.stringify({ messages, max_tokens: 6 }), () => {}, new AbortController().signal).catch(() => "{}");
      results.push({ ...status, ...JSON.parse(reply) });
    }
  } catch (error) {
    results.push({ fault: String(error) });
  }
  await fetch(`/report/${encodeURIComponent(JSON.stringify(results))}`);
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find dependencies
test("every layer runs on the GPU, and gives the CPU's tokens", async ({}, info) => {
  test.skip(!MODEL || !lavapipe || spawnSync("firefox-esr", ["--version"]).status !== 0, "needs PALIMPSEST_MODEL, firefox-esr and mesa-vulkan-drivers");
  test.setTimeout(900_000);
  const folder = readdirSync("dist/embed").find((name) => existsSync(`dist/embed/${name}/model.js`));
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const server = await serve((path) => {
    if (path.startsWith("/report/")) report(JSON.parse(decodeURIComponent(path.slice("/report/".length))));
    return path === "/" ? reply("index.html", `<!doctype html><script>(${onEachDevice})("${folder}")</script>`) : siteFile(path);
  });
  const profile = info.outputPath("profile");
  mkdirSync(profile, { recursive: true });
  writeFileSync(`${profile}/user.js`, Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`).join("\n"));
  const env = { ...process.env, HOME: profile, VK_ICD_FILENAMES: `${DRIVERS}/${lavapipe}` };
  const firefox = spawn("firefox-esr", ["--headless", "--no-remote", "--profile", profile, server.origin], { env, stdio: "ignore", timeout: 880_000 });
  firefox.on("exit", () => report([{ fault: "Firefox ended" }]));
  const [gpu, cpu] = await reported;
  firefox.kill();
  server.close();
  console.log(`WebGPU on lavapipe: ${JSON.stringify(gpu)}\nCPU: ${JSON.stringify(cpu)}`);
  expect(gpu).toMatchObject({ fault: "", backend: "webgpu", detail: "31/31", notices: [], generated_tokens: 6 });
  expect(cpu).toMatchObject({ backend: "cpu", text: gpu.text, generated_tokens: 6 });
});
