// Times each preset of the training widget, drawing included, from its start until it rests.

import type { Browser } from "@playwright/test";

const PRESETS = ["silence", "hacking", "gates"];

/** Runs in the page. */
async function time(preset: string): Promise<string> {
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const widget = document.createElement("palimpsest-training");
  widget.setAttribute("preset", preset);
  const began = performance.now();
  document.body.append(widget);
  const button = (): string => widget.shadowRoot?.querySelector(".transport .primary")?.textContent ?? "Pause";
  while (button() === "Pause") await new Promise((resolve) => setTimeout(resolve, 50));
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const longest = longestTask > 0 ? `${longestTask.toFixed(0)} ms` : "under 50 ms";
  return `| ${preset} | ${seconds} s | ${longest} | ${widget.shadowRoot?.querySelector(".sentence")?.textContent ?? ""} |`;
}

/** `origin` serves an empty page, and the repository under it. */
export async function measureTraining(browser: Browser, origin: string): Promise<string> {
  const rows = ["| Training preset | Time | Longest task | Outcome |", "|---|---|---|---|"];
  for (const preset of PRESETS) {
    const page = await browser.newPage();
    await page.goto(origin);
    await page.addScriptTag({ type: "module", url: "/dist/embed/palimpsest.js" });
    rows.push(await page.evaluate(time, preset));
    await page.close();
  }
  return rows.join("\n");
}
