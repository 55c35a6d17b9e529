// Choosing how a snippet shows the widget: its layout and its parts, with a preview.

import type { Shown } from "../loader/running.ts";
import { make } from "./controls.ts";
import { copyOf, type Settings } from "./copies.ts";
import type { Words } from "./words.ts";

const FIGURE_PARTS = ["sentence", "picture", "main-control", "link"];

export class Embedding {
  #isFigure = false;
  readonly #hidden = new Set<string>();
  readonly #widget: Shown;

  constructor(widget: Shown) {
    this.#widget = widget;
  }

  get settings(): Settings {
    return { ...(this.#isFigure && { layout: "figure" }), ...(this.#hidden.size > 0 && { hide: [...this.#hidden].join(" ") }) };
  }

  /** `ownParts` are the labels of the parts that only this widget has. */
  controls(words: Words, ownParts: Record<string, string>, onChange: () => void): HTMLElement {
    const labels: Record<string, string> = { ...words.parts, ...ownParts };
    const layouts = [words.wholeWidget, words.figure].map((label, at) => make("button", { onclick: () => { choose(at === 1); } }, label));
    const [parts, preview] = [make("div", { className: "row ticks", role: "group", ariaLabel: words.partsToShow }), make("div", { className: "preview field" })];
    const show = (): void => {
      const { settings } = this;
      preview.hidden = Object.keys(settings).length === 0;
      preview.replaceChildren(...(preview.hidden ? [] : [make("span", { className: "label" }, words.preview), copyOf(this.#widget, settings)]));
    };
    const tick = (part: string): HTMLElement => {
      const box = make("input", { type: "checkbox", checked: !this.#hidden.has(part) });
      box.onchange = () => {
        if (!this.#hidden.delete(part)) this.#hidden.add(part);
        show();
        onChange();
      };
      return make("label", { className: "tick" }, box, labels[part] ?? part);
    };
    const list = (): void => {
      for (const [at, button] of layouts.entries()) button.ariaPressed = String(this.#isFigure === (at === 1));
      const present = Object.keys(labels).filter((part) => part !== "link" && this.#widget.container.querySelector(`[part~="${part}"]`));
      parts.replaceChildren(...(this.#isFigure ? FIGURE_PARTS : present).map(tick));
      show();
    };
    const choose = (isFigure: boolean): void => {
      this.#isFigure = isFigure;
      this.#hidden.clear();
      list();
      onChange();
    };
    list();
    const layout = make("div", { className: "field", role: "group", ariaLabel: words.layout }, make("span", { className: "label", ariaHidden: "true" }, words.layout), make("div", { className: "segments" }, ...layouts));
    return make("div", { className: "stack tight embedding" }, layout, parts, preview);
  }
}
