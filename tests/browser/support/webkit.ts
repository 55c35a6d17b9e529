// Drives WebKitGTK, which shares Safari's engine, through its WebDriver on loopback.

import { spawn, spawnSync } from "node:child_process";
import { serve } from "../../../tools/site/server.ts";
import { expect } from "./fixtures.ts";

export const hasWebKit = () => ["WebKitWebDriver", "xvfb-run"].every((program) => spawnSync("which", [program]).status === 0);

async function freePort() {
  const server = await serve(() => undefined);
  server.close();
  return new URL(server.origin).port;
}

export async function startWebKit(home: string) {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } });
  const call = async (path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const close = () => process.kill(-driver.pid);
  try {
    await expect(() => call("/status")).toPass();
    const { sessionId, capabilities } = await call("/session", { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });
    const command = (path: string, body?: object) => call(`/session/${sessionId}/${path}`, body);
    return {
      version: capabilities.browserVersion,
      close,
      goto: (url: string) => command("url", { url }),
      evaluate: (work: (argument) => unknown, argument?: unknown) => command("execute/sync", { script: `return (${work})(arguments[0])`, args: [argument ?? null] }),
      screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
    };
  } catch (error) {
    close();
    throw error;
  }
}
