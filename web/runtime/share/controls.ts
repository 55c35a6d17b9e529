// The menu's parts, in the classes of web/ui/controls.css.

import type { Words } from "./words.ts";

export function make<K extends keyof HTMLElementTagNameMap>(tag: K, properties: Partial<HTMLElementTagNameMap[K]>, ...children: (Node | string)[]): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const warning = (text: string): HTMLElement => make("p", { className: "warning" }, text);

export function copyable(label: string, text: string, words: Words): [row: HTMLElement, show: (text: string) => void] {
  const field = make("textarea", { readOnly: true, spellcheck: false, wrap: "off" });
  const show = (value: string): void => void Object.assign(field, { value, rows: value.split("\n").length });
  show(text);
  const button = make("button", { ariaLive: "polite" }, words.copy);
  field.onfocus = () => {
    field.select();
  };
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = words.copied;
    } catch {
      // There is no clipboard over plain HTTP, or in a frame that is not allowed one.
      field.focus();
      button.textContent = words.selected;
    }
    setTimeout(() => (button.textContent = words.copy), 3000);
  };
  return [make("div", { className: "copyable", role: "group", ariaLabel: label }, make("label", { className: "field" }, make("span", { className: "label" }, label), field), button), show];
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  // The download has only been started, so the address must stay alive for a while.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
