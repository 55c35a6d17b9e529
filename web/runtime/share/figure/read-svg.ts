// The marks of one element of an inline SVG.

import { box, fontOf, overlap, paintOf, path, type Context, type Mark, type Shape } from "./marks.ts";

const HATCH_GAP = 10;

export function marksOfSvg(element: SVGGraphicsElement, style: CSSStyleDeclaration, { opacity, clip }: Context): Mark[] {
  const matrix = DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);
  const placed = { matrix, clip, fill: paintOf(style.fill, opacity * Number(style.fillOpacity)) };
  if (element instanceof SVGTextElement) {
    if (element.getNumberOfChars() === 0) return [];
    const { x, y } = element.getStartPositionOfChar(0);
    return [{ ...placed, text: element.textContent.trim(), x, y, width: element.getComputedTextLength(), font: fontOf(style) }];
  }
  const outline = outlineOf(element);
  if (!outline) return [];
  const shape = { ...placed, path: outline, stroke: strokeOf(style, opacity) };
  return style.fill.startsWith("url(") ? [hatching(element, style, { opacity, clip, decoration: "" }), shape] : [shape];
}

function outlineOf(element: SVGGraphicsElement): string | null {
  if (!(element instanceof SVGGeometryElement)) return null;
  const area = element.getBBox();
  if (element instanceof SVGRectElement) return box(area, element.rx.baseVal.value);
  if (element instanceof SVGCircleElement) return box(area, Infinity);
  if (element instanceof SVGLineElement) return path("M", ...[element.x1, element.y1, element.x2, element.y2].map((length) => length.baseVal.value));
  const points = element.getAttribute("points");
  return points ? `M${points}${element instanceof SVGPolygonElement ? "Z" : ""}` : element.getAttribute("d");
}

function strokeOf(style: CSSStyleDeclaration, opacity: number): Shape["stroke"] {
  const paint = paintOf(style.stroke, opacity * Number(style.strokeOpacity));
  return paint && { ...paint, width: parseFloat(style.strokeWidth), dashes: (style.strokeDasharray.match(/[\d.]+/g) ?? []).map(Number) };
}

/** The widgets' one kind of pattern: diagonal lines in a rectangle. */
function hatching(element: Element, style: CSSStyleDeclaration, { opacity, clip }: Context): Shape {
  const area = overlap(element.getBoundingClientRect(), clip);
  const lines = Array.from({ length: Math.ceil((area.width + area.height) / HATCH_GAP) }, (_, at) => path("M", area.x + at * HATCH_GAP, area.y, "l", -area.height, area.height));
  return { matrix: new DOMMatrix(), clip: area, path: lines.join(" "), stroke: strokeOf(style, opacity / 2) };
}
