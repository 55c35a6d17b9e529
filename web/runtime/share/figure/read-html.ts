// Walks what is laid out, and lists its marks.

import { box, overlap, paintOf, path, type Context, type Mark } from "./marks.ts";
import { marksOfSvg } from "./read-svg.ts";
import { aligned, laidOut } from "./text.ts";
import { isUnseen } from "./unfold.ts";

const SIDES = ["top", "right", "bottom", "left"] as const;
const NOT_DRAWN = "defs, pattern, title, desc";

export function marksOf(element: Element, outer: Context): Mark[] {
  const style = getComputedStyle(element);
  const isShown = style.display === "contents" || element.checkVisibility({ visibilityProperty: true });
  if (!isShown || isUnseen(style) || element.matches(NOT_DRAWN)) return [];
  const context = { ...outer, opacity: outer.opacity * Number(style.opacity), decoration: outer.decoration + style.textDecorationLine };
  if (element instanceof SVGElement) {
    const own = element instanceof SVGGraphicsElement ? marksOfSvg(element, style, context) : [];
    return element instanceof SVGTextElement ? own : own.concat([...element.children].flatMap((child) => marksOf(child, context)));
  }
  // Shapes may be trimmed to their box. Text never is.
  const isCut = style.overflow !== "visible" && !element.textContent.trim();
  const inner = isCut ? { ...context, clip: overlap(element.getBoundingClientRect(), context.clip) } : context;
  return [
    ...[...element.getClientRects()].flatMap((area) => frame(area, style, context)),
    ...generated(element, "::before", inner),
    ...[...element.childNodes].flatMap((child) => (child instanceof Element ? marksOf(child, inner) : child instanceof Text ? laidOut(child, style, inner) : [])),
    ...generated(element, "::after", inner),
  ];
}

/** The background and borders of a box. A ring of shadow counts as a border. */
function frame(area: DOMRect, style: CSSStyleDeclaration, { opacity, clip }: Context): Mark[] {
  const placed = { matrix: new DOMMatrix(), clip };
  const radius = parseFloat(style.borderTopLeftRadius) * (style.borderTopLeftRadius.endsWith("%") ? area.width / 100 : 1);
  const borders = SIDES.map((side) => {
    const value = (name: string): string => style.getPropertyValue(`border-${side}-${name}`);
    const [width, paint] = [parseFloat(value("width")), paintOf(value("color"), opacity)];
    return width > 0 && paint ? { ...paint, width, dashes: value("style") === "solid" ? [] : [3 * width, 2 * width] } : undefined;
  });
  const ring = /^(.+\)) 0px 0px 0px ([\d.]+)px/.exec(style.boxShadow);
  const ringPaint = ring && paintOf(ring[1] ?? "", opacity);
  const isEven = borders.every((border) => JSON.stringify(border) === JSON.stringify(borders[0]));
  const stroke = ringPaint ? { ...ringPaint, width: Number(ring[2]), dashes: [] } : isEven ? borders[0] : undefined;
  const { left, top, right, bottom } = area;
  const edges = [[left, top, right, top], [right, top, right, bottom], [left, bottom, right, bottom], [left, top, left, bottom]];
  return [
    { ...placed, path: box(area, radius), fill: paintOf(style.backgroundColor, opacity), stroke },
    ...(isEven ? [] : edges.map((edge, side) => ({ ...placed, path: path("M", ...edge), stroke: borders[side] }))),
  ];
}

/** Generated content has no layout to read, so this knows two kinds: what is placed absolutely, and a leading sign. */
function generated(element: Element, pseudo: string, context: Context): Mark[] {
  const style = getComputedStyle(element, pseudo);
  const isCounter = style.content.startsWith("counter(");
  if (style.display === "none" || !(isCounter || style.content.startsWith('"'))) return [];
  const text = isCounter ? String([...(element.parentElement?.children ?? [])].indexOf(element) + 1) : style.content.slice(1, -1);
  const first = element.getClientRects()[0];
  if (!first) return [];
  if (style.position === "absolute") {
    const area = new DOMRect(first.x + parseFloat(style.left), first.y + parseFloat(style.top), parseFloat(style.width), parseFloat(style.height));
    return Number.isNaN(area.right + area.bottom) ? [] : [...frame(area, style, context), ...aligned(text, area, style, context)];
  }
  const indent = parseFloat(getComputedStyle(element).paddingLeft);
  return pseudo === "::before" ? aligned(text, new DOMRect(first.x + indent, first.y, first.width, first.height), style, context) : [];
}
