// The height that a widget is given before its bundle arrives, and keeps, so that the text below it stays put.

import { keeps, type Choice } from "./parts.ts";
import { PIXEL } from "./styles.ts";

export type Widget = (typeof WIDGETS)[number];

/** Heights of what the loader draws; see frame.css and article.css. */
const [FRAME, GAP, FOOTER, CASES, SHARE, TOUCH] = [30, 10, 32, 68, 40, 8];
/** The frame's width when its content is 520 px wide. */
const WIDE = 555;
/** `Heights` has a row for each set of these that is hidden, with the first as the lowest bit. */
const GROUPS = ["controls", "details", "files"];
const HEIGHT_UNIT = 10;
/** More room to spare than this, in pixels and as a share, would look like a fault. */
const SLACK = [200, 0.3] as const;

/** Straight lines between the heights at these widths, in CSS, which thus follows a resize by itself. */
function heightAt(widths: readonly number[], heights: readonly number[]): string {
  const rises = widths.slice(1).map((to, at) => {
    const [from = 0, before = 0, after = 0] = [widths[at], heights[at], heights[at + 1]];
    return ` + clamp(0px, 100cqw - ${String(from)}*${PIXEL}, ${String(to - from)}*${PIXEL}) * ${String((after - before) / (to - from))}`;
  });
  return `calc(${String(heights[0])}*${PIXEL}${rises.join("")})`;
}

const showsPicture = ({ parts }: Widget, choice: Choice): boolean => keeps(choice, "picture") || choice.shown.some((part) => parts.includes(part));

/** A figure's height is fixed. */
export function figureRoom(widget: Widget, choice: Choice, mayHaveCases: boolean): string {
  const isKept = [keeps(choice, "sentence"), showsPicture(widget, choice), keeps(choice, "main-control")];
  const around = FRAME + (keeps(choice, "link") ? FOOTER : 0) + (mayHaveCases && keeps(choice, "examples") ? CASES : 0);
  const totals = widget.figure.map((rows) => rows.reduce((sum, row, at) => sum + (isKept[at] ? row + GAP : 0), around - GAP));
  const [narrow, wide] = widget.figure.map(([sentence, , control]) => `.as-figure > .sentence { min-height: ${String(sentence)}px; } .as-figure > [part="main-control"] { min-height: ${String(control)}px; }`);
  return `.palimpsest { height: ${heightAt([WIDE, WIDE + 1], totals)}; } ${String(narrow)} @container (min-width: 520px) { ${String(wide)} }`;
}

/** The full layout takes at least what was measured: by the author, in `given`, or else of our presets. */
export function fullRoom(widget: Widget, choice: Choice, preset: string, given: string): string {
  const pairs = [...given.matchAll(/(?:(\d+):)?(\d+)/g)].map(([, width = 0, height = 0]) => [+width, +height] as const);
  const byWidth = new Map(pairs.sort(([a], [b]) => a - b));
  if (byWidth.size > 0) return `.palimpsest { min-height: ${heightAt([...byWidth.keys()], [...byWidth.values()])}; }`;

  const { widths, hiding, presets, alone } = widget.heights;
  // A part that is shown keeps any controls that are inside it.
  const canStack = choice.shown.length > 0 && choice.shown.every((part) => alone[part]);
  const groups = canStack ? { ...choice, shown: [] } : choice;
  const whole = hiding[GROUPS.reduce((row, group, bit) => row + (keeps(groups, group) ? 0 : 1 << bit), 0)];
  const [most, bare = most, full = most] = (showsPicture(widget, choice) && presets[preset]) || [];
  const extra = !keeps(choice, "controls") ? bare : whole === hiding[0] && !canStack ? full : most;
  const heights = widths.map((width, at) => {
    const height = (row: readonly number[] | undefined): number => (row?.[at] ?? 0) * HEIGHT_UNIT;
    const rest = height(whole) - (keeps(choice, "share") ? 0 : SHARE + (width <= WIDE ? TOUCH : 0));
    // Each part was measured with the frame and the credit, which count once. Parts are two gaps apart.
    const shared = height(alone.credit) - 2 * GAP;
    const stacked = choice.shown.reduce((sum, part) => sum + height(alone[part]) - shared, shared);
    return Math.min(rest, canStack ? stacked : Infinity) + height(extra);
  });
  return `.palimpsest:not(.is-loose) { min-height: ${heightAt(widths, heights)}; }`;
}

/** Gives the room back if the widget needs far less, as an author's own scenario may. */
export function loosen(container: HTMLElement): void {
  container.classList.remove("is-loose");
  const held = container.offsetHeight;
  container.classList.add("is-loose");
  container.classList.toggle("is-loose", held - container.offsetHeight > Math.max(SLACK[0], SLACK[1] * held));
}
