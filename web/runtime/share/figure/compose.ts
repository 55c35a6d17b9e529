// A widget's captions, sentence, figures and credit, drawn together without the controls between them.

import { copyOf, within, type Styled } from "./copy.ts";
import { box, paintOf, type Figure, type Mark, type Words } from "./marks.ts";
import { marksOf } from "./read-html.ts";
import { unfold } from "./unfold.ts";

const MARGIN = 20;
const WANTED = ".sentence, .detail, [data-figure]";

export function figureOf(container: HTMLElement, credit: string): Figure {
  const copy = copyOf(container, credit);
  // Beside the widget it has the same styles, and it is gone before the next paint.
  container.after(copy);
  try {
    const parts = within(copy, WANTED).filter((part) => part.checkVisibility() && !part.parentElement?.closest(WANTED));
    unfold(copy, parts);
    const { area, marks } = packed(parts);
    const paper: Mark = { matrix: new DOMMatrix(), path: box(area), fill: paintOf(getComputedStyle(container).backgroundColor, 1) };
    return {
      title: container.querySelector(".sentence")?.textContent ?? "",
      area,
      marks: [paper, ...marks].filter((mark) => mark.fill ?? ("path" in mark && mark.stroke)),
    };
  } finally {
    copy.remove();
  }
}

/** Closes the gaps between the parts, and puts a margin round them. */
function packed(parts: Styled[]): Pick<Figure, "area" | "marks"> {
  const drawn = parts
    .filter((part) => part.getBoundingClientRect().height > 0)
    .map((part) => {
      const marks = marksOf(part, { opacity: 1, decoration: "" });
      // Text may stick out of its part.
      const areas = marks.filter((mark) => "text" in mark).map(areaOf);
      return { marks, area: areas.reduce(union, part.getBoundingClientRect()) };
    })
    .sort((one, other) => one.area.top - other.area.top);
  const whole = drawn.map(({ area }) => area).reduce(union);
  let [bottom, lift] = [whole.top, 0];
  const marks = drawn.flatMap(({ marks, area }) => {
    lift = Math.max(lift, area.top - bottom - MARGIN);
    bottom = Math.max(bottom, area.bottom - lift);
    return marks.map((mark) => lifted(mark, lift));
  });
  return { marks, area: new DOMRect(whole.left - MARGIN, whole.top - MARGIN, Math.ceil(whole.width + 2 * MARGIN), Math.ceil(bottom - whole.top + 2 * MARGIN)) };
}

/** That of its baseline. The margin has room for the letters. */
function areaOf({ matrix, x, y, width }: Words): DOMRect {
  const [start, end] = [matrix.transformPoint({ x, y }), matrix.transformPoint({ x: x + width, y })];
  return new DOMRect(start.x, start.y, end.x - start.x, end.y - start.y);
}

function union(one: DOMRect, other: DOMRect): DOMRect {
  const [x, y] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  return new DOMRect(x, y, Math.max(one.right, other.right) - x, Math.max(one.bottom, other.bottom) - y);
}

function lifted(mark: Mark, by: number): Mark {
  const { clip, matrix } = mark;
  return { ...mark, matrix: new DOMMatrix().translate(0, -by).multiply(matrix), clip: clip && new DOMRect(clip.x, clip.y - by, clip.width, clip.height) };
}
