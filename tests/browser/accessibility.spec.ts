// Every widget by keyboard, touch and screen reader, with all its folds open.

import registry from "../../web/registry.json" with { type: "json" };
import { WCAG, audit } from "./support/axe.ts";
import { expect, state, test } from "./support/fixtures.ts";

const LOOKS = [["light", 360], ["dark", 360], ["light", 1280], ["dark", 1280]] as const;

/** What a widget opens on, and then each view that is laid out differently. */
const VIEWS = {
  grid: [{ preset: "friends" }],
  stepper: [{ preset: "n2", step: 99 }, { preset: "read-only", predict: true }],
  matrix: [{ view: "callbacks", open: "a5b" }],
  verdicts: [{ rows: "run", system: "mem0 v3", anomaly: "N2" }],
  notepad: [{ preset: "party", pads: Array(6).fill("tea") }, { preset: "party", pads: Array(6).fill("tea"), answers: ["tea", "", "", ""] }],
  agent: [{ story: "year", settings: ["rewrite", "ledger"].map((policy) => ({ policy, budget: 300 })), page: 99 }],
  advantage: [{ rollouts: [{ reward: 2, updates: [1, -1] }, { reward: 0, updates: [1] }] }],
};

async function unfold(widget) {
  await widget.evaluate(async ({ shadowRoot }) => {
    for (let fold; (fold = shadowRoot.querySelector("details:not([open])")); await new Promise(requestAnimationFrame)) fold.open = true;
  });
}

for (const { name } of registry) {
  test(`${name} has no violation of WCAG 2.2 AA`, async ({ page, embed }) => {
    test.slow();
    const found = [];
    for (const scenario of [name === "training" ? { preset: "hacking", step: 3 } : undefined, ...(VIEWS[name] ?? [])]) {
      const widget = await embed(name, scenario && state(scenario));
      await unfold(widget);
      for (const [theme, width] of LOOKS) {
        await page.setViewportSize({ width, height: 900 });
        await widget.evaluate((element, theme) => element.setAttribute("theme", theme), theme);
        const { violations, passed } = await audit(page, WCAG);
        expect(passed).toContain("color-contrast");
        found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${theme} ${width} ${id}: ${target.flat().pop()}`)));
      }
    }
    expect(found).toEqual([]);
  });
}

for (const { name } of registry) {
  test(`nor has the figure of ${name}`, async ({ page, embed }) => {
    const widget = await embed(name, `layout="figure" ${name === "training" ? state({ preset: "hacking", step: 3 }) : ""}`);
    const found = [];
    for (const [theme, width] of LOOKS) {
      await page.setViewportSize({ width, height: 900 });
      await widget.evaluate((element, theme) => element.setAttribute("theme", theme), theme);
      const { violations } = await audit(page, WCAG);
      found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${theme} ${width} ${id}: ${target.flat().pop()}`)));
    }
    expect(found).toEqual([]);
  });
}

for (const { name } of registry) {
  test(`${name} keeps the focus under a keyboard, and leaves the page its keys`, async ({ page, embed }) => {
    test.slow();
    const widget = await embed(name, name === "training" ? state({ preset: "hacking", step: 1 }) : "");
    await unfold(widget);
    const focused = () => widget.evaluate(async ({ shadowRoot }) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const control = shadowRoot.activeElement;
      return control && { tag: control.localName, text: control.textContent };
    });
    const swallowed = await widget.evaluate(({ shadowRoot }) => {
      const keys = [{ key: "Tab" }, { key: "/" }, { key: "PageDown" }, { key: "Escape" }, { key: "ArrowLeft", altKey: true }];
      const isSwallowed = (control, key) => !control.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true, composed: true }));
      return [...shadowRoot.querySelectorAll("button, [tabindex]")].flatMap((control) => keys.filter((key) => isSwallowed(control, key)));
    });
    expect(swallowed).toEqual([]);
    let pressed = 0;
    for (let stop = 0; stop < 45; stop++) {
      await page.keyboard.press("Tab");
      const control = await focused();
      if (!control || control.text === "Share") break;
      if (control.tag !== "button" || /Save|Present|Download|MiniLM/.test(control.text)) continue;
      await page.keyboard.press("Enter");
      pressed += 1;
      expect(await focused(), `after “${control.text}”`).not.toBeNull();
    }
    expect(pressed).toBeGreaterThan(0);
  });

  test(`${name} gives every drawing a text`, async ({ embed }) => {
    const widget = await embed(name, VIEWS[name] && state(VIEWS[name][0]));
    await expect(widget.getByRole("status").first()).not.toBeEmpty();
    const isUntold = (drawing) => !drawing.closest("[aria-label], button");
    expect((await Promise.all((await widget.locator("svg").all()).map((svg) => svg.evaluate(isUntold)))).filter(Boolean)).toEqual([]);
  });
}

test("nothing is animated for a reader who asks for less motion", async ({ page, embed }) => {
  const duration = async () => (await embed("judge")).getByRole("switch").first().evaluate((control) => getComputedStyle(control, "::before").transitionDuration);
  expect(await duration()).not.toBe("0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await duration()).toBe("0s");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  async function swipe(page, locator, [across, down], from = [0.5, 0.5]) {
    await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [{ x, y, width, height }, before] = [await locator.boundingBox(), await page.evaluate(() => scrollY)];
    const screen = await page.context().newCDPSession(page);
    for (let at = 0; at <= 6; at++) {
      const touchPoints = [{ x: x + width * from[0] + (across * at) / 6, y: y + height * from[1] + (down * at) / 6 }];
      await screen.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
    }
    const scrolled = (await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve(scrollY))))) - before;
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return scrolled;
  }

  for (const [name, figure] of [["grid", ".plane"], ["recall", ".plane"], ["advantage", ".chart"], ["training", ".chart"]]) {
    test(`a finger scrolls past ${name}'s figure, and drags across it`, async ({ page, embed }) => {
      const widget = await embed(name, name === "training" ? state({ preset: "hacking", step: 1 }) : "");
      const [saved, area] = [() => widget.evaluate((element) => element.scenario), widget.locator(figure).first()];
      const before = await saved();
      expect(await swipe(page, area, [0, 90], [0.9, 0.7])).toBeLessThan(0);
      expect(await saved()).toBe(before);
      await swipe(page, area, [-90, 0], [0.9, 0.7]);
      expect(await saved()).not.toBe(before);
    });
  }

  test("the grid's point follows a finger up and down", async ({ page, embed }) => {
    const widget = await embed("grid");
    const before = await widget.getByLabel("As known on").inputValue();
    expect(await swipe(page, widget.locator(".handle"), [0, 90])).toBe(0);
    await expect(widget.getByLabel("As known on")).not.toHaveValue(before);
  });
});
