// Copies of a widget as it now stands: to preview a snippet, and to measure the room that it needs.

import type { Shown } from "../loader/running.ts";
import { make } from "./controls.ts";

/** Attributes of the element. */
export type Settings = Record<string, string>;

/** Usual columns, and each side of the widths at which most widgets change their layout. */
const WIDTHS = [320, 360, 420, 555, 556, 640, 720, 810, 811, 1080];
const KEPT_INSIDE = ["keydown", "palimpsest-ready", "palimpsest-change", "palimpsest-error", "palimpsest-work"];

export function copyOf({ name, container, mounted }: Shown, settings: Settings): HTMLElement {
  const theme = (container.getRootNode() as ShadowRoot).host.getAttribute("theme");
  const copy = Object.assign(document.createElement(`palimpsest-${name}`), { ...settings, theme, lang: container.lang, loading: "eager", heights: "0", scenario: mounted.scenario() });
  for (const type of KEPT_INSIDE) copy.addEventListener(type, (event) => { if ((event as KeyboardEvent).key !== "Escape") event.stopPropagation(); });
  return copy;
}

/** By width, in an article whose text is 16 px. */
export async function heightsOf(widget: Shown, settings: Settings): Promise<Map<number, number>> {
  const [copy, aside] = [copyOf(widget, settings), make("div", { className: "aside", inert: true })];
  const started = new Promise((resolve) => { for (const type of ["ready", "error"]) copy.addEventListener(`palimpsest-${type}`, resolve); });
  // Closed, so that the page's own scripts find one widget, not two.
  aside.attachShadow({ mode: "closed" }).append(copy);
  widget.container.append(aside);
  await started;
  const heights = new Map<number, number>();
  for (const width of WIDTHS) {
    copy.style.width = `${String(width)}px`;
    // A drawing is measured in the next frame, and redrawn after it.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    heights.set(width, copy.offsetHeight);
  }
  aside.remove();
  return heights;
}
