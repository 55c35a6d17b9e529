import modules from "palimpsest-modules";
import { bytesOf } from "./bytes.ts";
import type * as Decoding from "./decoding.ts";
import { Failure } from "./failure.ts";
import { decodeState } from "./state.ts";

/** The scenario that an element names by `state`, or else by `src`, or else holds in a script child. */
export async function scenarioOf(element: HTMLElement, lang: string): Promise<Uint8Array | undefined> {
  const [state, src] = [element.getAttribute("state"), element.getAttribute("src")];
  if (state) return decodeState(state);
  if (src) return fetched(src, lang);
  // The child may be yet to come.
  if (document.readyState === "loading") await new Promise((resolve) => { document.addEventListener("DOMContentLoaded", resolve); });
  const inline = element.querySelector("script")?.text.trim();
  return inline ? bytesOf(inline) : undefined;
}

async function fetched(src: string, lang: string): Promise<Uint8Array> {
  try {
    const response = await fetch(src);
    if (!response.ok) throw new Error(`HTTP ${String(response.status)}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!new TextDecoder().decode(bytes).includes("\ufffd")) return bytes;
    return (await ((await modules.decoding?.()) as typeof Decoding).decode(bytes, undefined, lang))[0];
  } catch (error) {
    throw Failure.toLoad(src, error);
  }
}
