// What is in view together, on a projector and on a phone.

import { expect, press, state, test } from "./support/fixtures.ts";

const PROJECTOR = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 740 };

/** The text of each match that the window or a scrolling box cuts off, or that the lanes' heads cover. */
const outOfView = (widget, selector) =>
  widget.locator(selector).evaluateAll(async (parts) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const isCut = (part) => {
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let box = part.parentElement; box; box = box.parentElement) if (getComputedStyle(box).overflow !== "visible") frames.push(box.getBoundingClientRect());
      const { top, right, bottom, left } = part.getBoundingClientRect();
      const heads = part.closest(".timeline")?.querySelector(".heads").getBoundingClientRect();
      return top + 1 < heads?.bottom || frames.some((it) => top + 1 < it.top || left + 1 < it.left || bottom - 1 > it.bottom || right - 1 > it.right);
    };
    return parts.filter(isCut).map((part) => part.textContent);
  });

for (const lang of ["en", "ko"]) {
  test(`at every step of N1 to N3, the step, the tables and the sentence are on the slide (${lang})`, async ({ page, embed }) => {
    await page.setViewportSize(PROJECTOR);
    const stepper = await embed("stepper", "", { lang });
    await stepper.locator(".present").click();
    for (const name of ["N1", "N2", "N3"]) {
      await press(stepper, name);
      for (const isMended of [false, true]) {
        if (isMended) await stepper.locator(".defence button").click();
        await page.keyboard.press("Home");
        while (await stepper.locator(".primary").isEnabled()) {
          await page.keyboard.press("PageDown");
          await expect(stepper.locator("[aria-current]")).toHaveCount(1);
          expect(await outOfView(stepper, "[aria-current], .versions, .sentence, .detail, .verdict, .transport, .switches")).toEqual([]);
        }
      }
    }
    const [board, row] = await Promise.all([".board", ".versions tbody tr"].map((it) => stepper.locator(it).first().boundingBox()));
    expect(board.height).toBeGreaterThan(PROJECTOR.height * 0.65);
    expect(row.height).toBeGreaterThan(28);
  });
}

test("a remote control steps after the menu was used, and after a prediction", async ({ page, embed }) => {
  const stepper = await embed("stepper");
  const [menu, progress] = [stepper.getByRole("combobox"), stepper.locator(".progress")];
  await press(stepper, "Present");
  await menu.selectOption({ label: "N3 audit erasure" });
  await menu.focus();
  await page.keyboard.press("PageDown");
  await expect(progress).toHaveText("Step 1 of 5");
  await stepper.getByRole("switch", { name: "Predict first" }).click();
  await press(stepper, "It goes wrong");
  for (const [at, key] of ["PageDown", " ", "ArrowDown"].entries()) {
    await page.keyboard.press(key);
    await expect(progress).toHaveText(`Step ${at + 1}`);
  }
});

for (const hasFullscreen of [true, false]) {
  test(`stopping returns to the same place on the page, ${hasFullscreen ? "from the whole screen" : "where that is refused"}`, async ({ page, publish }) => {
    await publish(`${"<p>Prose.</p>".repeat(60)}<palimpsest-stepper></palimpsest-stepper>`);
    const stepper = page.locator("palimpsest-stepper");
    await stepper.scrollIntoViewIfNeeded();
    if (!hasFullscreen) await stepper.locator(".stage").evaluate((stage) => (stage.requestFullscreen = () => Promise.reject(new Error("refused"))));
    await stepper.locator(".present").scrollIntoViewIfNeeded();
    const before = await stepper.locator(".present").boundingBox();
    await press(stepper, "Present");
    await expect.poll(async () => (await stepper.locator(".stage").boundingBox()).y).toBe(0);
    await press(stepper, "Stop presenting");
    await expect.poll(() => stepper.locator(".present").boundingBox()).toEqual(before);
  });
}

test("a cell of the matrix is presented with its level and its story", async ({ page, embed }) => {
  await page.setViewportSize(PROJECTOR);
  const matrix = await embed("matrix", state({ open: "n1-race", isolation: "snapshot" }));
  await press(matrix, "Present");
  await expect(matrix.locator(".presenting .choices strong")).toHaveText("N1 in a race · Snapshot");
  await expect(matrix.locator(".presenting .story")).toContainText("it has no unique key");
  expect(await outOfView(matrix, ".choices, .story, [aria-current], .versions")).toEqual([]);
});

test("on a phone the current step follows Next, and no column is cut off", async ({ page, embed }) => {
  await page.setViewportSize(PHONE);
  const table = ["create table bookings (id int, passenger text, flight text, seat text, paid bool);", "insert into bookings values (1, 'Passenger one', 'KE901', '12A', false);"];
  const sessions = [1, 2, 3, 4, 5, 6].map((n) => `update bookings set seat = '${n}F' where id = 1; -- T${n}`);
  for (const scenario of [{ preset: "n2", defended: true }, { script: [...table, ...sessions] }]) {
    const stepper = await embed("stepper", state({ ...scenario, step: 0, compare: true }));
    await stepper.locator(".headline").evaluate((headline) => headline.scrollIntoView());
    while (await stepper.locator(".primary").isEnabled()) {
      await stepper.locator(".primary").click();
      expect(await outOfView(stepper, "[aria-current], .primary, .sentence")).toEqual([]);
    }
    expect(await stepper.locator(".scroll, .timeline, .setting").evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length)).toBe(0);
  }
});

test("on a phone the matrix says what its signs and short headings mean", async ({ page, embed }) => {
  await page.setViewportSize(PHONE);
  const matrix = await embed("matrix");
  await expect(matrix.locator(".legend li:visible")).toHaveText(["✓ prevented", "✗ admitted", "! other faults", "RC Read committed", "SI Snapshot", "SR Serializable"]);
});

test("the verdict stays in view while a script is typed", async ({ page, embed }) => {
  await page.setViewportSize(PROJECTOR);
  const stepper = await embed("stepper", state({ preset: "lost-update", edit: true }));
  const script = stepper.getByRole("textbox");
  await script.scrollIntoViewIfNeeded();
  for (const [text, verdict] of [["r1[x] r2[x] w1[x] w2[x]", /not conflict-serializable/], ["r1[x] w1[x] c1 r2[x] c2", /in the order T1 → T2/]] as const) {
    await script.fill(text);
    await expect(stepper.locator(".report")).toHaveText(verdict);
    expect(await outOfView(stepper, ".report, textarea")).toEqual([]);
  }
});
