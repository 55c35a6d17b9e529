// Text, line by line, where the browser put it.

import { box, fontOf, measure, paintOf, type Context, type Font, type Mark } from "./marks.ts";

const graphemes = new Intl.Segmenter();

/** One line, centred on the height of `area`. */
function line(text: string, area: DOMRect, style: Font & { color: string }, { opacity, clip, decoration }: Context): Mark[] {
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = measure(text, style);
  const y = area.y + (area.height + ascent - descent) / 2;
  const placed = { matrix: new DOMMatrix(), clip, fill: paintOf(style.color, opacity) };
  const rules = [decoration.includes("underline") && y + 2, decoration.includes("line-through") && y - ascent / 3].filter((at) => at !== false);
  return [{ ...placed, text, x: area.x, y, width: area.width, font: fontOf(style) }, ...rules.map((at) => ({ ...placed, path: box(new DOMRect(area.x, at, area.width, 1)) }))];
}

export function laidOut(node: Text, style: CSSStyleDeclaration, context: Context): Mark[] {
  const range = new Range();
  const lines: { text: string; area: DOMRect }[] = [];
  let gap = "";
  for (const { segment, index } of graphemes.segment(node.data)) {
    if (!segment.trim()) {
      gap = " ";
      continue;
    }
    range.setStart(node, index);
    range.setEnd(node, index + segment.length);
    const area = [...range.getClientRects()].at(-1);
    if (!area) continue;
    const last = lines.at(-1);
    if (last && Math.abs(area.top - last.area.top) < area.height / 2) {
      last.text += gap + segment;
      [last.area.x, last.area.width] = [Math.min(last.area.left, area.left), Math.max(last.area.right, area.right) - Math.min(last.area.left, area.left)];
    } else lines.push({ text: segment, area: DOMRect.fromRect(area) });
    gap = "";
  }
  return lines.flatMap(({ text, area }) => line(style.textTransform === "uppercase" ? text.toUpperCase() : text, area, style, context));
}

/** One line of text that has no layout to read, such as generated content. */
export function aligned(text: string, room: DOMRect, style: CSSStyleDeclaration, context: Context): Mark[] {
  const share = style.textAlign === "center" ? 0.5 : Number(["right", "end"].includes(style.textAlign));
  const { width } = measure(text.trim(), style);
  return width > 0 ? line(text.trim(), new DOMRect(room.x + (room.width - width) * share, room.y, width, room.height), style, context) : [];
}
