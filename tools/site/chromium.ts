import type { LaunchOptions } from "@playwright/test";

/** `cargo xtask` finds the browser. With no path, Playwright uses its own. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
};
