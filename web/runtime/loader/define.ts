import { WidgetElement } from "./element.ts";
import { followProse } from "./prose.ts";

/** Defines these elements, and loads none until one is used. */
export function define(widgets: typeof WIDGETS): void {
  for (const widget of widgets) {
    const tag = `palimpsest-${widget.name}`;
    if (customElements.get(tag)) continue;
    customElements.define(
      tag,
      class extends WidgetElement {
        constructor() {
          super(widget);
        }
      },
    );
    followProse();
  }
}
