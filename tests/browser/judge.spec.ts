import { expect, press, state, test } from "./support/fixtures.ts";

test("judge: asking, swapping, the defences and Undo are wired", async ({ embed }) => {
  const widget = await embed("judge", state({ chances: [0, 0, 0, 0], lean: 1, asked: 4 }));
  const sentence = widget.locator(".sentence");
  await press(widget, "Ask again");
  await widget.getByRole("switch", { name: "Keyed judge log" }).click();
  await press(widget, "⇅ Swap the order");
  await expect(sentence).toContainText("the two orders disagree");
  await expect(widget.locator(".slots li").first()).toHaveClass("newer");
  await expect(widget.locator(".strip .logged")).toHaveCount(8);
  await widget.getByRole("switch", { name: "Canonical order" }).click();
  await expect(sentence).toContainText("called for 1 of 10 verdicts");
  await expect(widget.locator("tr.chosen td")).toHaveText(["Both", "0 of 36", "0 of 36"]);
  await press(widget, "Start over");
  await expect(widget.locator(".strip")).toHaveCount(0);
  await press(widget, "Undo");
  await expect(widget.locator(".strip i")).toHaveCount(10);
});

test("judge: each kind of pair has its own chance", async ({ embed }) => {
  const widget = await embed("judge");
  const chance = widget.getByRole("slider", { name: "Chance of the newer fact" });
  await chance.fill("0.25");
  await expect(widget.locator(".detail")).toContainText("p = 0.25");
  await widget.getByRole("combobox").selectOption("Mina’s desk");
  await expect(widget.locator(".slots")).toContainText("third floor");
  await expect(chance).toHaveValue("0.8");
});
