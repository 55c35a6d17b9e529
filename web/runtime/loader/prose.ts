// Links, buttons and paragraphs of the host's text that update a widget, by attributes alone.

import { WidgetElement } from "./element.ts";

const TRIGGER = "[data-palimpsest-update]";
const ON_VIEW = '[data-palimpsest-on="view"]';

/** By widget: the trigger whose fields it shows, and the scenario that they led to. */
const current = new WeakMap<EventTarget, { trigger: Element; scenario: string | undefined }>();
/** By widget: the trigger that the reader has last scrolled to. */
const inView = new WeakMap<WidgetElement, Element>();

/** The one that it names, or else the next in the page, or else the last. */
function widgetOf(trigger: HTMLElement): WidgetElement | undefined {
  const root = trigger.getRootNode() as Document | ShadowRoot;
  const id = trigger.dataset.palimpsestFor ?? (trigger instanceof HTMLAnchorElement ? decodeURIComponent(trigger.hash.slice(1)) : "");
  // The id may be that of a <figure> around the widget.
  const named = id ? root.getElementById(id) : root;
  const widgets = [named, ...(named?.querySelectorAll("[data-state]") ?? [])].filter((it) => it instanceof WidgetElement);
  return id ? widgets[0] : (widgets.find((it) => trigger.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_FOLLOWING) ?? widgets.at(-1));
}

async function run(trigger: HTMLElement, widget: WidgetElement | undefined): Promise<void> {
  try {
    if (!widget) throw new Error("It names no widget of this page.");
    await widget.update(trigger.dataset.palimpsestUpdate ?? "");
    current.get(widget)?.trigger.removeAttribute("aria-current");
    current.set(widget, { trigger, scenario: widget.scenario });
    trigger.ariaCurrent = "true";
  } catch (error) {
    const message = `data-palimpsest-update of “${trigger.textContent.trim().slice(0, 40)}”: ${(error as Error).message}`;
    console.error(message);
    trigger.dispatchEvent(new CustomEvent("palimpsest-error", { bubbles: true, composed: true, detail: { message } }));
  }
}

function onClick(event: MouseEvent): void {
  const trigger = event.composedPath().find((it) => it instanceof HTMLElement && it.matches(`${TRIGGER}:not(${ON_VIEW}), :is(a, button)${TRIGGER}`));
  if (!(trigger instanceof HTMLElement)) return;
  event.preventDefault();
  const widget = widgetOf(trigger);
  widget?.scrollIntoView({ block: "nearest", behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
  void run(trigger, widget);
}

/** How far a trigger is from the middle of what its widget leaves free, which may be stuck above it. */
function distance(trigger: Element, widget: Element): number {
  const [text, figure] = [trigger.getBoundingClientRect(), widget.getBoundingClientRect()];
  const covers = figure.right > text.left && figure.left < text.right && figure.top < innerHeight / 4 && figure.bottom < innerHeight;
  const top = covers ? Math.max(0, figure.bottom) : 0;
  const middle = (top + innerHeight) / 2;
  return text.bottom > top && text.top < innerHeight ? Math.max(text.top - middle, middle - text.bottom) : Infinity;
}

function onScroll(): void {
  const nearest = new Map<WidgetElement, [HTMLElement, number]>();
  for (const trigger of document.querySelectorAll<HTMLElement>(TRIGGER + ON_VIEW)) {
    const widget = widgetOf(trigger);
    const away = widget ? distance(trigger, widget) : Infinity;
    if (widget && away < (nearest.get(widget)?.[1] ?? Infinity)) nearest.set(widget, [trigger, away]);
  }
  for (const [widget, [trigger]] of nearest) {
    if (inView.get(widget) !== trigger) void run(trigger, widget);
    inView.set(widget, trigger);
  }
}

function onChange(event: Event): void {
  const [widget] = event.composedPath();
  const last = widget instanceof WidgetElement && current.get(widget);
  if (last && last.scenario !== widget.scenario) last.trigger.removeAttribute("aria-current");
}

/** A listener that is added twice runs once. */
export function followProse(): void {
  addEventListener("click", onClick);
  addEventListener("scroll", onScroll, { capture: true, passive: true });
  addEventListener("palimpsest-ready", onScroll);
  addEventListener("palimpsest-change", onChange);
}
