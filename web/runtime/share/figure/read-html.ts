// Walks what is on screen, and lists its marks.

import { box, overlap, paintOf, path, type Context, type Mark } from "./marks.ts";
import { marksOfSvg } from "./read-svg.ts";
import { laidOut, wrapped } from "./text.ts";

const SIDES = ["top", "right", "bottom", "left"] as const;
const NOT_DRAWN = 'defs, pattern, title, desc, option, [data-part~="controls"], [data-part~="files"], input[type="range"]';

export function marksOf(element: Element, outer: Context): Mark[] {
  const style = getComputedStyle(element);
  const isShown = style.display === "contents" || element.checkVisibility({ visibilityProperty: true });
  if (!isShown || style.clipPath.startsWith("inset(50%") || element.matches(NOT_DRAWN)) return [];
  const context = { ...outer, opacity: outer.opacity * Number(style.opacity), decoration: outer.decoration + style.textDecorationLine };
  if (element instanceof SVGElement) {
    const own = element instanceof SVGGraphicsElement ? marksOfSvg(element, style, context) : [];
    return element instanceof SVGTextElement ? own : own.concat([...element.children].flatMap((child) => marksOf(child, context)));
  }
  const area = element.getBoundingClientRect();
  // What only scrolls sideways is drawn whole.
  const isCut = style.overflowX === "hidden" || (style.overflowY !== "visible" && element.scrollHeight > element.clientHeight + 1);
  const inner = isCut ? { ...context, clip: overlap(area, context.clip) } : context;
  const children = (): Mark[] =>
    [...element.childNodes].flatMap((child) => (child instanceof Element ? marksOf(child, inner) : child instanceof Text ? laidOut(child, style, inner) : []));
  return [
    ...[...element.getClientRects()].flatMap((area) => frame(area, style, context)),
    ...generated(element, "::before", inner),
    ...(field(element, style, { ...context, clip: overlap(area, context.clip) }) ?? children()),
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

/** The value of a form field. Undefined for other elements. */
function field(element: Element, style: CSSStyleDeclaration, context: Context): Mark[] | undefined {
  const isLong = element instanceof HTMLTextAreaElement;
  if (!(isLong || element instanceof HTMLInputElement || element instanceof HTMLSelectElement)) return undefined;
  const isTick = element instanceof HTMLInputElement && ["checkbox", "radio"].includes(element.type);
  const text = isTick ? (element.checked ? "☑" : "☐") : element instanceof HTMLSelectElement ? (element.selectedOptions[0]?.text ?? "") : element.value;
  const { x, y, width, height } = element.getBoundingClientRect();
  const [across, down] = [parseFloat(style.paddingLeft) + element.clientLeft, parseFloat(style.paddingTop) + element.clientTop];
  const lineHeight = isLong ? parseFloat(style.lineHeight) || 1.4 * parseFloat(style.fontSize) : height - 2 * down;
  return wrapped(text, new DOMRect(x + across, y + down, width - 2 * across, lineHeight), style, context);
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
    return Number.isNaN(area.right + area.bottom) ? [] : [...frame(area, style, context), ...wrapped(text, area, style, context)];
  }
  const indent = parseFloat(getComputedStyle(element).paddingLeft);
  return pseudo === "::before" ? wrapped(text, new DOMRect(first.x + indent, first.y, first.width, first.height), style, context) : [];
}
