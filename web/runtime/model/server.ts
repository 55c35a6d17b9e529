// An OpenAI-compatible server that the reader has named. Its key is kept only in memory.

import { Session, explain, explainInput } from "./palimpsest-model-client.js";
import { gatherClues } from "./clues.ts";
import { Fault, type Backend, type Said } from "./types.ts";

export async function connect(address: string, model: string, key: string, signal: AbortSignal): Promise<[Backend, Session]> {
  const base = address.replace(/\/+$/, "");
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) throw Fault.said(explainInput(true));
  if (/[^ -~]/.test(key)) throw Fault.said(explainInput(false));
  const send = (path: string, init: RequestInit): Promise<Response> => {
    const headers = { ...(init.body ? { "content-type": "application/json" } : {}), ...(key ? { authorization: `Bearer ${key}` } : {}) };
    return fetch(`${base}${path}`, { ...init, headers, referrerPolicy: "no-referrer" });
  };
  const whyNot = async (stop: AbortSignal): Promise<Said> => explain(await gatherClues(new URL(`${base}/models`), stop));

  const session = Session.onServer(model, key, url.hostname);
  const listing = await send("/models", { signal }).catch(() => undefined);
  const problem = listing ? session.takeListing(listing.status, await listing.text().catch(() => "")) : await whyNot(signal);
  if (problem) throw Fault.said(problem);
  const backend: Backend = {
    kind: "server",
    detail: url.host,
    context: 0,
    async post(body, sink, stop) {
      try {
        const response = await send("/chat/completions", { method: "POST", body, signal: stop });
        sink.begin(response.status, response.headers.get("retry-after") ?? "");
        const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
        let part = await reader?.read();
        while (part && !part.done && sink.push(part.value)) part = await reader?.read();
        await reader?.cancel();
      } catch (error) {
        // The network's failure. The session can tell that the response is missing or unfinished.
        if (!(error instanceof TypeError)) throw error;
      }
    },
    explain: whyNot,
    close: () => Promise.resolve(),
  };
  return [backend, session];
}
