// Playwright cannot drive a stock Firefox, so a page does the work and reports back.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { reply, serve } from "../../../tools/site/server.ts";

// Firefox's own background requests have no business in a test.
const QUIET = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

export const hasFirefox = () => spawnSync("firefox-esr", ["--version"]).status === 0;

/** Opens `/`, which must include `work.js`. Gives the awaited value of the expression `work`. */
export async function inFirefox(info, work, files, { preferences = {}, env = {} } = {}) {
  const script = `await fetch("/report/" + encodeURIComponent(JSON.stringify(await ${work}.catch((error) => [{ fault: String(error) }]))))`;
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const server = await serve((path) => {
    if (path.startsWith("/report/")) report(JSON.parse(decodeURIComponent(path.slice("/report/".length))));
    return path === "/work.js" ? reply(path, script) : files(path);
  });
  const profile = info.outputPath("profile");
  mkdirSync(profile, { recursive: true });
  writeFileSync(`${profile}/user.js`, Object.entries({ ...QUIET, ...preferences }).map(([name, value]) => `user_pref("${name}", ${value});`).join("\n"));
  const options = { env: { ...process.env, HOME: profile, ...env }, stdio: "ignore", timeout: info.timeout - 10_000 };
  const firefox = spawn("firefox-esr", ["--headless", "--no-remote", "--profile", profile, server.origin], options);
  firefox.on("exit", () => report([{ fault: "Firefox ended" }]));
  const result = await reported;
  firefox.kill();
  server.close();
  return result;
}
