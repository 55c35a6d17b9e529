import { readFile } from "node:fs/promises";
import { reply, serve } from "../../tools/site/server.ts";
import { expect, press, state, test } from "./support/fixtures.ts";

const tokens = async (widget) => (await widget.locator(".tokens").allTextContents()).map((text) => parseInt(text));

test("the exit saves tokens, and the gates are said to be an oracle's", async ({ embed }) => {
  const widget = await embed("gates");
  await expect(widget.locator(".sentence")).toContainText(/stops after 4 of 10 chunks.*answers correctly/);
  await expect(widget.locator(".detail")).toContainText("oracle, not a model");
  await expect(widget.locator(".heading .note")).toContainText(["Read 10, rewrote 10", "Read 4, rewrote 1"]);
  const [recurrent, gated] = await tokens(widget);
  await expect(widget.locator(".sentence")).toContainText(`${Math.floor((gated * 100) / recurrent)}%`);
  await press(widget, "Chunk 9");
  await expect(widget.locator(".closely")).toContainText("never read this chunk");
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
  await expect(again.locator(".detail")).toContainText("come from mock");
  await expect(again.locator(".answer")).toHaveText(["notes wrong", "1234 wrong"]);
});

test("a bad setting is named, and the manual's scenario opens", async ({ embed, page, publish }) => {
  await publish(`<palimpsest-gates ${state({ chunks: 99 })}></palimpsest-gates>`);
  await expect(page.getByRole("alert")).toContainText("chunks must be from 3 to 48, not 99");
  const [, json] = /```json gates\n(.*?)```/s.exec(await readFile("docs/gates.md", "utf8"));
  await expect((await embed("gates", state(JSON.parse(json)))).locator(".chunk")).toHaveCount(12);
});
