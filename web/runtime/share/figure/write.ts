// A figure as a file.

import { box, canvasOf, path, shorthand, type Figure, type Mark } from "./marks.ts";

const PNG_SCALE = 2;
/** Safari's limit on a canvas. */
const MOST_PIXELS = 4096 ** 2;
// eslint-disable-next-line no-control-regex -- XML has no way to write these
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;

/** Built as a tree, so that no text can become markup. */
export function toSvg({ title, area, marks }: Figure): Blob {
  const clips = new Map<string, string>();
  const clipId = (clip: DOMRect): string => {
    const id = clips.get(box(clip)) ?? `clip${String(clips.size)}`;
    clips.set(box(clip), id);
    return id;
  };
  const root = node("svg", { width: area.width, height: area.height, viewBox: path(area.x, area.y, area.width, area.height), role: "img" }, node("title", {}, title));
  for (const mark of marks) root.append(mark.clip ? node("g", { "clip-path": `url(#${clipId(mark.clip)})` }, nodeOf(mark)) : nodeOf(mark));
  for (const [d, id] of clips) root.append(node("clipPath", { id }, node("path", { d })));
  return new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
}

function nodeOf(mark: Mark): Element {
  const { a, b, c, d, e, f, isIdentity } = mark.matrix;
  const common = {
    transform: isIdentity ? undefined : `matrix(${[a, b, c, d, e, f].map((number) => +number.toFixed(4)).join(" ")})`,
    fill: mark.fill?.colour ?? "none",
    "fill-opacity": mark.fill?.opacity,
  };
  if ("text" in mark) {
    const { fontFamily, fontSize, fontStyle, fontWeight } = mark.font;
    // The length holds the layout together where the reader's fonts are missing.
    const font = { "font-family": fontFamily, "font-size": fontSize, "font-style": fontStyle, "font-weight": fontWeight, textLength: mark.width, lengthAdjust: "spacingAndGlyphs" };
    return node("text", { ...common, ...font, x: mark.x, y: mark.y }, mark.text);
  }
  const { colour, opacity, width, dashes } = mark.stroke ?? {};
  return node("path", { ...common, d: mark.path, stroke: colour, "stroke-opacity": opacity, "stroke-width": width, "stroke-dasharray": dashes?.join(" ") });
}

function node(name: string, attributes: Record<string, string | number | undefined>, child?: Element | string): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) if (value !== undefined && value !== "") element.setAttribute(key, path(value));
  if (child) element.append(typeof child === "string" ? child.replace(NOT_XML, "\ufffd") : child);
  return element;
}

export function toPng({ area, marks }: Figure): Promise<Blob> {
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (area.width * area.height)));
  const context = canvasOf(Math.floor(area.width * scale), Math.floor(area.height * scale));
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  for (const mark of marks) {
    context.save();
    draw(context, mark);
    context.restore();
  }
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new Error("the image is too large"));
    });
  });
}

function draw(context: CanvasRenderingContext2D, mark: Mark): void {
  if (mark.clip) context.clip(new Path2D(box(mark.clip)));
  const { a, b, c, d, e, f } = mark.matrix;
  context.transform(a, b, c, d, e, f);
  [context.fillStyle, context.globalAlpha] = [mark.fill?.colour ?? "transparent", mark.fill?.opacity ?? 0];
  if ("text" in mark) {
    context.font = shorthand(mark.font);
    context.fillText(mark.text, mark.x, mark.y, mark.width);
    return;
  }
  const outline = new Path2D(mark.path);
  context.fill(outline);
  if (!mark.stroke) return;
  [context.strokeStyle, context.globalAlpha, context.lineWidth] = [mark.stroke.colour, mark.stroke.opacity, mark.stroke.width];
  context.setLineDash(mark.stroke.dashes);
  context.stroke(outline);
}
