// The loader that the npm package's entries share. It knows no bundle until an entry names it, so
// a host's bundler ships only those of the widgets that the host imports.

import modules from "palimpsest-modules";
import { define } from "./define.ts";

export { loadBundle } from "./bundle.ts";

export function provide(widgets: typeof WIDGETS, bundles: typeof modules): void {
  Object.assign(modules, bundles);
  define(widgets);
}
