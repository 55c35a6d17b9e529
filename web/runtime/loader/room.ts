// The height that a widget is given before its bundle arrives, and keeps, so that the text below it stays put.

import { keeps, type Choice } from "./parts.ts";
import { PIXEL } from "./styles.ts";

export type Widget = (typeof WIDGETS)[number];

const [FRAME, GAP, FOOTER, CASES] = [30, 10, 32, 68];
/** The frame's width when its content is 520 px wide. */
const WIDE = 555;

/** Straight lines between the heights at these widths, in CSS, which thus follows a resize by itself. */
function heightAt(widths: readonly number[], heights: readonly number[]): string {
  const rises = widths.slice(1).map((to, at) => {
    const [from = 0, below = 0, above = 0] = [widths[at], heights[at], heights[at + 1]];
    return `clamp(0px, 100cqw - ${String(from)}*${PIXEL}, ${String(to - from)}*${PIXEL}) * ${String((above - below) / (to - from))}`;
  });
  return `calc(${String(heights[0])}*${PIXEL} + ${rises.join(" + ")})`;
}

export function figureRoom({ figure }: Widget, choice: Choice, mayHaveCases: boolean, ownParts: readonly string[]): string {
  const hasPicture = keeps(choice, "picture") || choice.shown.some((part) => ownParts.includes(part));
  const isKept = [keeps(choice, "sentence"), hasPicture, keeps(choice, "main-control")];
  const around = FRAME + (keeps(choice, "link") ? FOOTER : 0) + (mayHaveCases && keeps(choice, "examples") ? CASES : 0);
  const totals = figure.map((rows) => rows.reduce((sum, row, at) => sum + (isKept[at] ? row + GAP : 0), around - GAP));
  const [narrow, wide] = figure.map(([sentence, , control]) => `.as-figure > .sentence { min-height: ${String(sentence)}px; } [part="main-control"] { min-height: ${String(control)}px; }`);
  return `.palimpsest { height: ${heightAt([WIDE, WIDE + 1], totals)}; } ${String(narrow)} @container (min-width: 520px) { ${String(wide)} }`;
}

export function fullRoom({ heights }: Widget): string {
  return `:host([data-state="loading"]) .palimpsest { min-height: ${heightAt([360, 720, 1080], heights)}; }`;
}
