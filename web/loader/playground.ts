// Starts the playground's shell. Trunk would do it in an inline script, which a strict CSP forbids.

import { loadBundle } from "./bundle.ts";
import { describe } from "./failure.ts";
import { Shelf } from "./shelf.ts";

loadBundle("palimpsest-playground")
  .then((bundle) => {
    (bundle as unknown as { start(shelf: Shelf): void }).start(new Shelf());
  })
  .catch((error: unknown) => {
    document.body.textContent = describe(error, navigator.language);
  });
