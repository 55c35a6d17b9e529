import { expect, press, test } from "./support/fixtures.ts";

test("provenance: the switches, the carrier and the fields are wired, and a fault is shown", async ({ embed }) => {
  const widget = await embed("provenance");
  await expect(widget.locator(".trust")).toContainText("1.71");
  await widget.getByRole("switch", { name: "x4" }).click();
  await expect(widget.locator(".beliefs .chip")).toHaveText(["amoxicillin", "amoxicillin", "penicillin"]);
  await press(widget, "Boolean");
  await expect(widget.locator(".fact .chip")).toHaveText(["displaced", "believed"]);
  await press(widget, "Multilinear");
  await widget.getByLabel("Rests on").last().fill("x4 + (x5");
  await expect(widget.getByRole("alert")).toContainText("Character 9: a bracket");
  await widget.getByLabel("Rests on").last().fill("x4 + x5");
  await expect(widget.locator(".sentence")).toHaveText("Without “carer’s call”, amoxicillin still stands, on x5.");
});

test("provenance: Undo gives back a use of a source, and a fact", async ({ embed }) => {
  const widget = await embed("provenance", 'preset="twice"');
  const sentence = widget.locator(".sentence");
  await expect(widget.locator(".term")).toHaveText(["sign-up form", "parcel label2 · calendar", "a friend’s remark2"]);
  await widget.getByRole("button", { name: "one use" }).last().click();
  await expect(sentence).toContainText("One use of “a friend’s remark” is gone");
  await press(widget, "− Remove the last");
  await expect(widget.locator(".fact")).toHaveCount(2);
  await press(widget, "Undo");
  await expect(widget.getByLabel("Value").last()).toHaveValue("Busan");
  await press(widget, "Undo");
  await expect(sentence).toHaveText("The memory believes Busan, on “a friend’s remark” (used 2 times).");
});

test("provenance: a source that comes back adds to the history, and each carrier has its case", async ({ embed }) => {
  const widget = await embed("provenance");
  for (const name of ["x4", "x2"]) await widget.getByRole("switch", { name }).click();
  await expect(widget.locator(".beliefs .chip")).toHaveText(["amoxicillin", "amoxicillin", "penicillin", "amoxicillin"]);
  await press(widget, "Multi-degree");
  await press(widget, "Show where it matters");
  await expect(widget.locator(".sentence")).toContainText("One use of");
  await press(widget, "Reset");
  await expect(widget.locator(".sentence")).toContainText("Without “patient app”");
});
