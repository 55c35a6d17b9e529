// Style sheets that follow the article's text size. They are written in px, for text of 16 px.
// They are adopted, since a `<style>` element would break a strict Content Security Policy.

/** One of our pixels; frame.css sets it. */
export const PIXEL = "var(--_palimpsest-px)";
/** The frame's text size, which is what an em is in a container query. */
const FRAME_TEXT = 15;

/** A registered length is worked out where it is set, and not again under each new text size. */
for (const name of ["--_palimpsest-em", "--_palimpsest-px"]) {
  try {
    CSS.registerProperty({ name, syntax: "<length>", inherits: true, initialValue: "1px" });
  } catch {
    // Another copy of the loader has registered it.
  }
}

/** Hairlines stay as they are. */
function scaled(css: string): string {
  return css.replace(/@media[^{]*|@container[^{]*|(-?[\d.]+)px/g, (text, length?: string) => {
    if (length) return Math.abs(+length) > 2 ? `calc(${length}*${PIXEL})` : text;
    return text.startsWith("@media") ? text : text.replace(/(\d+)px/g, (_, width: string) => `${String(+width / FRAME_TEXT)}em`);
  });
}

const sheets = new Map<string, CSSStyleSheet>();

export function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(scaled(css));
  sheets.set(css, sheet);
  return sheet;
}
