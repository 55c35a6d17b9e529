import { readFile } from "node:fs/promises";
import { reply, serve } from "../../tools/site/server.ts";
import { expectFits } from "./support/figures.ts";
import { expect, press, state, test } from "./support/fixtures.ts";
import { expectSteady } from "./support/steady.ts";

const tokens = async (widget) => (await widget.locator(".tokens").allTextContents()).map((text) => parseInt(text));

test("the exit saves tokens, and the gates are said to be an oracle's", async ({ embed }) => {
  const widget = await embed("gates");
  await expect(widget.locator(".sentence")).toContainText(/stops after 4 of 10 chunks.*answers correctly/);
  await expect(widget.locator(".source")).toContainText("oracle, not a model");
  await expect(widget.locator(".heading .note")).toContainText(["Read 10, rewrote 10", "Read 4, rewrote 1"]);
  const [recurrent, gated] = await tokens(widget);
  await expect(widget.locator(".sentence")).toContainText(`${Math.floor((gated * 100) / recurrent)}%`);
  await press(widget, "Chunk 9");
  await expect(widget.getByText("never read this chunk")).toBeVisible();
  await press(widget, "Off");
  await expect(widget.locator(".sentence")).toContainText("reads all 10 chunks");
  expect((await tokens(widget))[1]).toBeGreaterThan(gated);
});

test("an early exit gives the stale answer, unless it is off or can see ahead", async ({ embed }) => {
  const widget = await embed("gates", 'preset="stale"');
  await expect(widget.locator(".sentence")).toContainText("stale: the code changes in chunk 7");
  await expect(widget.locator(".answer .chip")).toHaveText(["correct", "stale"]);
  for (const exit of ["Off", "With foresight"]) {
    await press(widget, exit);
    await expect(widget.locator(".answer .chip")).toHaveText(["correct", "correct"]);
  }
});

test("a model sets the gates under a grammar, and its replies are saved", async ({ embed, page }) => {
  const cors = { "access-control-allow-origin": "*", "access-control-allow-headers": "*" };
  const said = ["<next>end</next>", "<think></think><check>yes</check><update>a guess</update><next>end</next>", "1234"];
  let calls = 0;
  const server = await serve((path) => (path.endsWith("/models") ? reply("models", '{"data": [{"id": "mock"}]}', cors) : undefined));
  const grammars = [];
  await page.route(`${server.origin}/v1/chat/completions`, (route) => {
    grammars.push(route.request().postDataJSON().grammar);
    const chunk = { choices: [{ delta: { content: said[calls++] ?? "notes" } }], usage: { prompt_tokens: 9, completion_tokens: 1 } };
    return route.fulfill({ headers: cors, contentType: "text/event-stream", body: `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n` });
  });
  const widget = await embed("gates", state({ chunks: 3 }), { allowsModels: true });
  await widget.getByText("Let a real model").click();
  await widget.getByRole("combobox", { name: "Model" }).selectOption({ index: 5 });
  await widget.getByRole("textbox", { name: "Address" }).fill(`${server.origin}/v1`);
  await press(widget, "Connect");
  await press(widget, "Read with the model");
  await expect(widget.locator(".answer")).toHaveText(["notes wrong", "1234 wrong"]);
  await expect(widget.locator(".lane").last().locator(".cell")).toHaveText(["×", "●⊣", ""]);
  expect(await tokens(widget)).toEqual([40, 30]);
  expect(grammars.map(Boolean)).toEqual([true, true, false, false, false, false, false]);
  server.close();

  const again = await embed("gates", 'src="saved.json"', { files: { "saved.json": await widget.evaluate((element) => element.scenario) } });
  await expect(again.locator(".source")).toContainText("come from mock");
  await expect(again.locator(".answer")).toHaveText(["notes wrong", "1234 wrong"]);
});

test("a bad setting is named, and the manual's scenario opens", async ({ embed, page, publish }) => {
  await publish(`<palimpsest-gates ${state({ chunks: 99 })}></palimpsest-gates>`);
  await expect(page.getByRole("alert")).toContainText("chunks must be from 3 to 48, not 99");
  const [, json] = /```json gates\n(.*?)```/s.exec(await readFile("docs/gates.md", "utf8"));
  await expect((await embed("gates", state(JSON.parse(json)))).locator(".chunk")).toHaveCount(12);
});

test("the evidence is placed first, last or in any chunk, and stays so in another task", async ({ embed }) => {
  const widget = await embed("gates");
  const saved = async () => JSON.parse(await widget.evaluate((element) => element.scenario)).evidence;
  await press(widget, "First");
  await expect(widget.locator(".sentence")).toContainText("stops after 1 of 10");
  await press(widget, "Last");
  await expect(widget.locator(".sentence")).toContainText("Evidence lies in the last chunk, so GRU-Mem reads all 10");
  await widget.getByLabel("Task").selectOption("The code changes later");
  expect(await saved()).toEqual([8, 9]);
  await widget.getByText("Length, evidence").click();
  await widget.getByRole("slider", { name: "Evidence 1" }).fill("3");
  await expect(widget.locator(".sentence")).toContainText(/stops after 3 of 10.*changes in chunk 10/);
  await widget.evaluate((element) => element.update({ evidence: [0, 4] }));
  await expect(widget.locator(".sentence")).toContainText(/stops after 1 of 10.*changes in chunk 5/);
  await press(widget, "Reset");
  expect(await saved()).toBeUndefined();
});

for (const lang of ["en", "ko"]) {
  test(`in ${lang}, the figure of a long text fits a phone at every setting of the exit`, async ({ page, embed }) => {
    await page.setViewportSize({ width: 336, height: 740 });
    const widget = await embed("gates", `layout="figure" ${state({ needles: "many-queries", chunks: 48, evidence: [5, 47] })}`, { lang });
    for (const button of await widget.locator("[part=main-control] button").all()) {
      await button.click();
      await expectFits(widget, await button.innerText());
    }
    await widget.evaluate((element) => element.update({ evidence: [0, 3] }));
    await expect(widget.locator(".lane .skipped")).toHaveCount(44);
  });

  test(`in ${lang}, the page stays still as the exit and the chunk change`, async ({ page, embed }) => {
    test.slow();
    const widget = await embed("gates", 'preset="stale"', { lang });
    const click = (selector: string, at: number) => () => widget.locator(selector).nth(at).click();
    await expectSteady(page, widget, [click(".chunk", 0), click(".chunk", 9), click("[part=main-control] button", 0), click(".chunk", 9), click("[part=main-control] button", 2)]);
  });
}

test("on a phone, evidence at the end of a long text is in view", async ({ page, embed }) => {
  await page.setViewportSize({ width: 360, height: 1600 });
  const widget = await embed("gates", state({ chunks: 48, evidence: [47] }));
  await expect(widget.getByRole("button", { name: "Chunk 48, evidence" })).toBeInViewport();
});
