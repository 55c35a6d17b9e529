// An OpenAI-compatible server on loopback, whose replies a test decides.

import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, press } from "./fixtures.ts";

export async function mockModel(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    response.writeHead(200, { "access-control-allow-origin": "*", "access-control-allow-headers": "authorization, content-type" });
    if (request.method !== "POST") return response.end(JSON.stringify({ data: [{ id: "mock" }] }));
    const body = { ...JSON.parse(await text(request)), key: request.headers.authorization };
    const choice = await answer(body, requests.push(body));
    response.end(`data: ${JSON.stringify({ choices: [typeof choice === "string" ? { delta: { content: choice } } : choice] })}\n\ndata: [DONE]\n\n`);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const connect = async (widget, key = "") => {
    await widget.getByRole("combobox", { name: "Model", exact: true }).selectOption({ index: 4 });
    await widget.getByLabel("Address, ending in /v1").fill(`http://127.0.0.1:${server.address().port}/v1`);
    await widget.getByLabel("Key, if it needs one").fill(key);
    await press(widget, "Connect");
    await expect(widget.locator(".backend")).toContainText("Server");
  };
  return { requests, connect };
}
