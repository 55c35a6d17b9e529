// A figure as a flat list of paths and lines of text. SVG and PNG are both drawn from it, since a
// host's Content Security Policy may forbid turning an SVG into an image.

export interface Paint {
  colour: string;
  opacity: number;
}

interface Placed {
  /** To the viewport. */
  matrix: DOMMatrix;
  /** In the viewport. */
  clip?: DOMRect;
  fill?: Paint;
}

export interface Shape extends Placed {
  path: string;
  stroke?: Paint & { width: number; dashes: number[] };
}

export interface Words extends Placed {
  text: string;
  /** The start of the baseline. */
  x: number;
  y: number;
  width: number;
  font: Font;
}

export type Mark = Shape | Words;
export type Font = Pick<CSSStyleDeclaration, "fontFamily" | "fontSize" | "fontStyle" | "fontWeight">;

/** What a mark takes from its ancestors. */
export interface Context {
  opacity: number;
  clip?: DOMRect;
  /** Lines under or through text, which are drawn by every descendant but not inherited. */
  decoration: string;
}

export interface Figure {
  title: string;
  /** The part of the viewport that it shows. */
  area: DOMRect;
  marks: Mark[];
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  return context;
}

const scratch = canvasOf(1, 1);

export const fontOf = ({ fontFamily, fontSize, fontStyle, fontWeight }: Font): Font => ({ fontFamily, fontSize, fontStyle, fontWeight });
export const shorthand = (font: Font): string => `${font.fontStyle} ${font.fontWeight} ${font.fontSize} ${font.fontFamily}`;

export function measure(text: string, font: Font): TextMetrics {
  scratch.font = shorthand(font);
  return scratch.measureText(text);
}

/** As plain `rgb()`, which every SVG editor reads. Undefined if it would not show. */
export function paintOf(css: string, opacity: number): Paint | undefined {
  if (!CSS.supports("color", css)) return undefined;
  const [red, green, blue, alpha = 1] = css.startsWith("rgb") ? (css.match(/[\d.]+/g) ?? []).map(Number) : sample(css);
  return alpha * opacity > 0 ? { colour: `rgb(${[red, green, blue].join()})`, opacity: alpha * opacity } : undefined;
}

function sample(css: string): number[] {
  scratch.clearRect(0, 0, 1, 1);
  scratch.fillStyle = css;
  scratch.fillRect(0, 0, 1, 1);
  return Array.from(scratch.getImageData(0, 0, 1, 1).data, (channel, at) => (at === 3 ? channel / 255 : channel));
}

export const path = (...parts: (string | number)[]): string => parts.map((part) => (typeof part === "number" ? +part.toFixed(2) : part)).join(" ");

export function box({ x, y, width, height }: DOMRect, radius = 0): string {
  const r = Math.min(radius, width / 2, height / 2);
  const corner = (dx: number, dy: number): string => (r > 0 ? path("a", r, r, 0, 0, 1, dx, dy) : "");
  return path("M", x + r, y, "H", x + width - r, corner(r, r), "V", y + height - r, corner(-r, r), "H", x + r, corner(-r, -r), "V", y + r, corner(r, -r), "Z");
}

export function overlap(one: DOMRect, other = one): DOMRect {
  const [x, y] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  return new DOMRect(x, y, Math.max(0, Math.min(one.right, other.right) - x), Math.max(0, Math.min(one.bottom, other.bottom) - y));
}
