// Starts the playground's shell. Trunk would do it in an inline script, which a strict CSP forbids.

import { loadBundle } from "./bundle.ts";
import { describe } from "./failure.ts";
import { Shelf } from "./shelf.ts";
import { decodeState, encodeState } from "./state.ts";

const codec = { encodeState, decodeState };

/** See web/playground/src/lib.rs. */
interface Playground {
  start(page: HTMLElement | null, colophon: HTMLElement | null, shelf: Shelf, links: typeof codec, onlyLesson: string | undefined): void;
}

loadBundle("palimpsest-playground")
  .then((bundle) => {
    (bundle as unknown as Playground).start(document.getElementById("page"), document.getElementById("colophon"), new Shelf(), codec, document.body.dataset.lesson);
  })
  .catch((error: unknown) => {
    document.body.textContent = describe(error, navigator.language);
  });
