// Starts the playground's shell. Trunk would do it in an inline script, which a strict CSP forbids.

import { loadBundle } from "./bundle.ts";
import { describe } from "./failure.ts";

loadBundle("palimpsest-playground").catch((error: unknown) => {
  document.body.textContent = describe(error, navigator.language);
});
