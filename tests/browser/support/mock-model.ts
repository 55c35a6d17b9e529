// An OpenAI-compatible server on loopback, whose replies a test decides.

import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, press } from "./fixtures.ts";

const CORS = { "access-control-allow-origin": "*", "access-control-allow-headers": "authorization, content-type", "access-control-expose-headers": "retry-after" };

/** `answer` gives a text, a choice with perhaps its `usage`, or a whole response: `{ status, body, headers }`. */
export async function mockModel(answer, { listing = { status: 200, body: { data: [{ id: "mock" }] } }, cors = CORS } = {}) {
  const requests = [];
  const respond = async (request) => {
    if (request.method === "OPTIONS") return { status: 204 };
    if (request.method === "GET") return listing;
    const body = { ...JSON.parse(await text(request)), key: request.headers.authorization };
    const given = await answer(body, requests.push(body));
    const { usage, ...choice } = typeof given === "string" ? { delta: { content: given } } : given;
    return given.status ? given : { status: 200, body: `data: ${JSON.stringify({ choices: [choice], usage })}\n\ndata: [DONE]\n\n` };
  };
  const server = createServer(async (request, response) => {
    const { status, body = "", headers } = await respond(request);
    response.writeHead(status, { ...cors, ...headers }).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const address = `http://127.0.0.1:${server.address().port}/v1`;
  const connect = async (widget, key = "") => {
    await nameServer(widget, address, key);
    await expect(widget.locator(".backend")).toContainText("Server");
  };
  return { requests, address, connect, close: () => new Promise((resolve) => server.close(resolve)) };
}

export async function nameServer(widget, address, key = "") {
  await widget.getByRole("combobox", { name: "Model", exact: true }).selectOption({ index: 5 });
  await widget.getByLabel("Address, ending in /v1").fill(address);
  await widget.getByLabel("Key, if it needs one").fill(key);
  await press(widget, "Connect");
}
