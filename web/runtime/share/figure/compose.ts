// A widget's sentence, figures and credit, drawn together without the controls between them.

import { box, fontOf, paintOf, type Figure, type Mark } from "./marks.ts";
import { marksOf } from "./read-html.ts";
import { wrapped } from "./text.ts";

const MARGIN = 20;
const CREDIT_LINE = 16;
const TOP = { opacity: 1, decoration: "" };

export function figureOf(container: HTMLElement, credit: string): Figure {
  const wanted = ".sentence, .detail, [data-figure]";
  const parts = [...container.querySelectorAll(wanted)]
    .filter((part) => part.checkVisibility() && !part.parentElement?.closest(wanted))
    .map((part) => ({ part, area: part.getBoundingClientRect() }))
    .filter(({ area }) => area.height > 0)
    .sort((one, other) => one.area.top - other.area.top);
  const top = parts[0]?.area.top ?? 0;
  const left = Math.min(...parts.map(({ area }) => area.left));
  let [bottom, lift, marks] = [top, 0, [] as Mark[]];
  for (const { part, area } of parts) {
    lift = Math.max(lift, area.top - bottom - MARGIN);
    marks = marks.concat(marksOf(part, TOP).map((mark) => lifted(mark, lift)));
    bottom = Math.max(bottom, area.bottom - lift);
  }
  const scrolled = parts.flatMap(({ part }) => [...part.querySelectorAll(".scroll > *")].map((wide) => wide.getBoundingClientRect()));
  const areas = [...parts.map(({ area }) => area), ...scrolled];
  const start = Math.min(left, ...areas.map((area) => area.left));
  const width = Math.max(...areas.map((area) => area.right)) - start;

  const style = getComputedStyle(container);
  const small = { ...fontOf(style), fontSize: "11px", color: style.color };
  const footer = wrapped(credit, new DOMRect(start, bottom + MARGIN, width, CREDIT_LINE), small, { ...TOP, opacity: 0.7 });
  const area = new DOMRect(start - MARGIN, top - MARGIN, Math.ceil(width + 2 * MARGIN), Math.ceil(bottom - top + footer.length * CREDIT_LINE + 3 * MARGIN));
  const paper: Mark = { matrix: new DOMMatrix(), path: box(area), fill: paintOf(style.backgroundColor, 1) };
  return {
    title: container.querySelector(".sentence")?.textContent ?? "",
    area,
    marks: [paper, ...marks, ...footer].filter((mark) => mark.fill ?? ("path" in mark && mark.stroke)),
  };
}

function lifted(mark: Mark, by: number): Mark {
  const { clip, matrix } = mark;
  return { ...mark, matrix: new DOMMatrix().translate(0, -by).multiply(matrix), clip: clip && new DOMRect(clip.x, clip.y - by, clip.width, clip.height) };
}
