// The script that a page includes. It defines every element, and loads none until one is used.

import { WidgetElement } from "./element.ts";

for (const { name, heights } of WIDGETS) {
  const tag = `palimpsest-${name}`;
  if (customElements.get(tag)) continue;
  customElements.define(
    tag,
    class extends WidgetElement {
      constructor() {
        super(`${tag}-widget`, heights);
      }
    },
  );
}
