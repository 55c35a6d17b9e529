// A copy of a widget to draw from. It can be laid out afresh while the reader's own keeps its focus and its scrolling.

import { make } from "../controls.ts";

/** Controls and hints. Any other button is a card or a cell, and is drawn. */
const LEFT_OUT = '[data-no-figure], [data-figure-caption], [part~="controls"], [part~="files"], [role="switch"], input[type="range"]';
const FIELDS = 'input:not([type="range"]), textarea, select';
const LOOK_OF_A_FIELD = /^(font|background|padding|margin|border|grid|flex)-|^(color|line-height|text-align|width)$/;

export type Styled = HTMLElement | SVGElement;

export const within = (root: Element, selector: string): Styled[] => [...root.querySelectorAll<Styled>(selector)];

/** Not yet in the page. Its captions come first, and the credit last. */
export function copyOf(container: HTMLElement, credit: string): HTMLElement {
  const copy = container.cloneNode(true) as HTMLElement;
  const fields = within(container, FIELDS);
  for (const [at, field] of within(copy, FIELDS).entries()) field.replaceWith(asText(fields[at] as HTMLInputElement));
  // A widget inside this one would start up again.
  for (const inner of within(copy, "*")) if (customElements.get(inner.localName)) inner.remove();
  const captions = within(copy, "[data-figure-caption]").map(({ textContent }) => make("p", {}, textContent));
  // Hidden and not removed, since styles may count on an element's place among its siblings.
  for (const part of within(copy, LEFT_OUT)) part.style.setProperty("display", "none", "important");
  copy.prepend(added(captions, { marginBottom: "12px", fontWeight: "600" }));
  copy.append(added([credit], { marginTop: "20px", fontSize: "11px", opacity: "0.7" }));
  Object.assign(copy.style, { position: "fixed", top: "0", left: "0", minHeight: "0", width: `${String(container.offsetWidth)}px` });
  return copy;
}

function added(children: (HTMLElement | string)[], style: Partial<CSSStyleDeclaration>): HTMLElement {
  const part = make("div", {}, ...children);
  part.dataset.figure = "";
  Object.assign(part.style, style);
  return part;
}

/** A field cuts off a long value, and gives no way to ask where its lines are. */
function asText(field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): HTMLElement {
  const [text, look] = [make("div", {}, valueOf(field)), getComputedStyle(field)];
  for (const name of look) if (LOOK_OF_A_FIELD.test(name)) text.style.setProperty(name, look.getPropertyValue(name));
  Object.assign(text.style, { minHeight: look.height, whiteSpace: "pre-wrap", overflowWrap: "anywhere" });
  text.hidden = !field.checkVisibility() || field.matches(LEFT_OUT);
  return text;
}

function valueOf(field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): string {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.text ?? "";
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked ? "☑" : "☐";
  return field.value;
}
