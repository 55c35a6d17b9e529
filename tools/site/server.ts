// A small web server on loopback, for the browser tests and the benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export interface Reply {
  body: string | Buffer;
  headers: Record<string, string>;
}

export interface Server {
  origin: string;
  close(): void;
}

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function reply(name: string, body: string | Buffer, headers: Record<string, string> = {}): Reply {
  return { body, headers: { "content-type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream", ...headers } };
}

export async function replyWithFile(folder: string, path: string, headers: Record<string, string> = {}): Promise<Reply> {
  const name = path.endsWith("/") ? `${path}index.html` : path;
  return reply(name, await readFile(join(folder, name)), headers);
}

/** Answers 404 wherever `answer` fails or has nothing. */
export async function serve(answer: (path: string) => Promise<Reply | undefined> | Reply | undefined): Promise<Server> {
  const server = createServer((request, response) => {
    void Promise.resolve(answer(new URL(request.url ?? "/", "http://127.0.0.1").pathname))
      .catch(() => undefined)
      .then((found) => response.writeHead(found ? 200 : 404, found && { "content-length": Buffer.byteLength(found.body), ...found.headers }).end(found?.body));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`,
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}
