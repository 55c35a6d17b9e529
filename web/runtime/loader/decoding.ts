// Loads web/lazy/decoder for the first file that is not UTF-8.

import type { Decoded } from "*/palimpsest-decoder.js";

let bundle: Promise<typeof import("*/palimpsest-decoder.js")> | undefined;

/** `lang` is the widget's. */
export async function decode(bytes: Uint8Array, chosen: string | undefined, lang: string): Promise<Decoded> {
  bundle ??= import("./palimpsest-decoder.js").then((found) => found.default().then(() => found));
  const loaded = await bundle.catch((error: unknown) => {
    bundle = undefined;
    throw error;
  });
  return loaded.decode(bytes, chosen, [lang, navigator.language].some((tag) => /^ko\b/i.test(tag)));
}
