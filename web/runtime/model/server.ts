// An OpenAI-compatible server that the reader has named. Its key lives only in this closure.

import { Fault, type Backend, type Chunk } from "./types.ts";

/** Ollama's default, past which it cuts a prompt and says nothing. llama-server tells us its own. */
const ASSUMED_CONTEXT = 4096;

export async function connect(address: string, model: string, key: string, signal: AbortSignal): Promise<Backend & { model: string }> {
  const base = address.trim().replace(/\/+$/, "");
  const send = async (path: string, init: RequestInit): Promise<Response> => {
    const headers = { ...(init.body ? { "content-type": "application/json" } : {}), ...(key ? { authorization: `Bearer ${key}` } : {}) };
    const response = await fetch(new URL(`${base}${path}`), { ...init, headers, referrerPolicy: "no-referrer" });
    if (response.ok) return response;
    const text = await response.text();
    throw failure(`HTTP ${String(response.status)} ${(key ? text.replaceAll(key, "…") : text).slice(0, 200)}`);
  };
  const { data = [] } = (await (await send("/models", { signal })).json()) as { data?: { id?: string; meta?: { n_ctx?: number } }[] };
  const listed = data.find(({ id }) => id === model) ?? data[0];
  const name = model || (listed?.id ?? "");
  return {
    kind: "server",
    model: name,
    detail: new URL(base).host,
    context: listed?.meta?.n_ctx ?? ASSUMED_CONTEXT,
    async stream(body, onChunk, signal) {
      const request = { ...body, model: name, stream: true, stream_options: { include_usage: true } };
      const post = (grammar?: string): Promise<Response> => send("/chat/completions", { method: "POST", body: JSON.stringify({ ...request, grammar }), signal });
      const response = await post(body.grammar).catch((error: unknown) => {
        if (body.grammar && error instanceof Fault && error.message.includes("grammar")) return post();
        throw error;
      });
      await readEvents(response, onChunk);
    },
    close: () => Promise.resolve(),
  };
}

export function failure(message: string, otherwise: "server" | "crashed" = "server"): Fault {
  return new Fault(/context[ _](size|length|window)|too long/i.test(message) ? "too-long" : otherwise, message);
}

async function readEvents(response: Response, onChunk: (chunk: Chunk) => void): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const data of lines.filter((line) => line.startsWith("data:")).map((line) => line.slice(5).trim())) {
      if (data === "[DONE]") return;
      const chunk = JSON.parse(data) as Chunk & { error?: { message?: string } };
      if (chunk.error) throw failure(chunk.error.message ?? data);
      onChunk(chunk);
    }
  }
  // Half a reply must not pass for the notes.
  throw new Fault("server", "the reply broke off");
}
