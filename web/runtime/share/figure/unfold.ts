// Lays a copy out so that none of its text is scrolled away, clipped or cut short.

import { within, type Styled } from "./copy.ts";

/** Widening can move a layout past a breakpoint, and a box may get only a share of it, so it takes several tries. */
const MOST_ROUNDS = 12;
/** Text that would widen a box by more than this is wrapped instead. */
const MOST_GROWTH = 1600;

const excessWidth = (box: Element): number => box.scrollWidth - box.clientWidth;
const isTooWide = (box: Element): boolean => excessWidth(box) > 1;
const scrolls = (box: Element): boolean => ["auto", "scroll"].includes(getComputedStyle(box).overflowX);

/** Text that is kept for screen readers is clipped on purpose. */
export const isUnseen = (style: CSSStyleDeclaration): boolean => style.clipPath.startsWith("inset(50%");

export function unfold(copy: HTMLElement, parts: Styled[]): void {
  const inside = parts.flatMap((part) => [part, ...within(part, "*")]);
  const elements = [...new Set([...parts.flatMap((part) => ancestors(part, copy)), ...inside])].filter((it) => it instanceof HTMLElement);
  for (const element of elements) {
    if (getComputedStyle(element).position === "sticky") Object.assign(element.style, { position: "relative", inset: "auto" });
    // Sizes of type are read without it, and places with it.
    element.style.zoom = "1";
  }
  const boxes = elements.filter((element) => {
    const style = getComputedStyle(element);
    return style.overflow !== "visible" && !isUnseen(style) && element.textContent.trim();
  });
  widen(copy, boxes.filter(scrolls));
  boxes.filter(isTooWide).forEach(wrap);
  // The innermost first, since a box that grows may overflow the one round it.
  for (const box of boxes.reverse()) if (box.scrollHeight > box.clientHeight + 1) [box, ...ancestors(box, copy)].forEach(letGrow);
}

/** The outermost first. */
function ancestors(element: Element, copy: HTMLElement): HTMLElement[] {
  const parent = element.parentElement;
  return parent && parent !== copy ? [...ancestors(parent, copy), parent] : [];
}

/** The whole picture grows, so that a box which scrolled sideways does not come to lie over its neighbour. */
function widen(copy: HTMLElement, scrollers: HTMLElement[]): void {
  scrollers.filter((box) => excessWidth(box) > MOST_GROWTH).forEach(wrap);
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const cut = scrollers.filter(isTooWide).map((box) => ({ box, width: box.clientWidth }));
    if (cut.length === 0) return;
    const before = copy.style.width;
    copy.style.width = `${String(copy.offsetWidth + Math.max(...cut.map(({ box }) => excessWidth(box))))}px`;
    if (cut.every(({ box, width }) => box.clientWidth === width)) {
      copy.style.width = before;
      return;
    }
  }
}

function wrap(box: HTMLElement): void {
  for (const element of [box, ...within(box, "*")]) {
    const style = getComputedStyle(element);
    if (!isUnseen(style)) Object.assign(element.style, { whiteSpace: style.whiteSpace.startsWith("pre") ? "pre-wrap" : "normal", overflowWrap: "anywhere" });
  }
}

function letGrow(box: HTMLElement): void {
  Object.assign(box.style, { height: "auto", maxHeight: "none", webkitLineClamp: "none", gridAutoRows: "auto" });
  if (!getComputedStyle(box).gridTemplateRows.startsWith("subgrid")) box.style.gridTemplateRows = "none";
  if (box.parentElement && getComputedStyle(box.parentElement).flexDirection.startsWith("column")) box.style.flex = "none";
}
