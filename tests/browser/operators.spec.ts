import { expect, press, test } from "./support/fixtures.ts";

test("operators: the fields, the answer and Undo are wired to the four cards", async ({ embed }) => {
  const widget = await embed("operators");
  const winners = widget.locator(".way .winner");
  await press(widget, "Replace");
  await expect(winners).toHaveText(["amoxicillin", "penicillin", "amoxicillin", "penicillin"]);
  await widget.getByLabel("Confidence").last().fill("0.95");
  await widget.getByLabel("Source").first().fill("a rumour");
  await expect(winners).toHaveText(["amoxicillin", "amoxicillin", "amoxicillin"]);
  await widget.getByLabel("Value").first().fill("");
  await expect(widget.locator(".sentence")).toHaveText("The fact on file needs a value.");
  await press(widget, "Undo");
  await expect(widget.getByLabel("Value").first()).toHaveValue("penicillin");
  await expect(widget.getByLabel("Source").first()).toHaveValue("a rumour");
});

test("operators: pressing builds the pipeline and the policy", async ({ embed }) => {
  const widget = await embed("operators", 'preset="late-letter"');
  await expect(widget.locator(".piped")).toHaveText("SeoulRule 1: the later start.");
  await expect(widget.locator(".lattice small").first()).toHaveText("covers 9 of 16");
  await widget.getByText("The policy that per-rule follows").click();
  await press(widget, "1 · The later start ✕");
  await expect(widget.locator(".piped .winner")).toHaveText("Daegu");
  await press(widget, "2 · Per-rule ✕");
  await press(widget, "+ Await confirmation");
  await expect(widget.locator(".lattice .join span")).toHaveText("snapshot + callback");
  await expect(widget.locator(".lattice .refused")).toHaveCount(4);
  await expect(widget.locator(".piped")).toContainText("pending");
});
