// Every widget: its line of web/registry.json, its element.json, its measured heights, and the `[gallery]` tables of its words.

import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import measured from "../../web/heights.json" with { type: "json" };
import lines from "../../web/registry.json" with { type: "json" };

type Gallery = Record<"title" | "question" | "about" | "credit", string>;

interface Element {
  /** The heights of the figure layout's sentence, picture and control. */
  figure: Record<"narrow" | "wide", number[]>;
  /** The parts that only this widget has, with their labels in Share. */
  parts: Record<string, Record<"en" | "ko", string>>;
}

export interface Widget extends Element {
  name: string;
  bundle: string;
  en: Gallery;
  ko: Gallery;
}

/** A new widget has to be built before it can be measured. */
const UNMEASURED = { widths: [0], hiding: [], presets: {}, alone: {} };

const galleryOf = (name: string, lang: string): Gallery => parse(readFileSync(`web/widgets/${name}/${lang}.toml`, "utf8")).gallery as Gallery;

const elementOf = (name: string): Element => JSON.parse(readFileSync(`web/widgets/${name}/element.json`, "utf8")) as Element;

export const registry = lines.map((line): Widget => ({ ...line, ...elementOf(line.name), bundle: `palimpsest-${line.name}-widget`, en: galleryOf(line.name, "en"), ko: galleryOf(line.name, "ko") }));

export const capitalised = (name: string): string => name.replace(/./, (first) => first.toUpperCase());

/** The loader's `WIDGETS`. */
export function forLoader(widgets: Widget[]): string {
  const heightsOf = (name: string): object => (measured as Record<string, object | undefined>)[name] ?? UNMEASURED;
  return JSON.stringify(widgets.map(({ name, figure, parts }) => ({ name, heights: heightsOf(name), figure: [figure.narrow, figure.wide], parts: Object.keys(parts) })));
}

/** The share menu's `CAPTIONS`. */
export function forShareMenu(): string {
  const captionOf = (widget: Widget, lang: "en" | "ko"): object => {
    const parts = Object.fromEntries(Object.entries(widget.parts).map(([name, labels]) => [name, labels[lang]]));
    return { question: widget[lang].question, credit: widget[lang].credit, parts };
  };
  return JSON.stringify(Object.fromEntries(registry.map((widget) => [widget.name, { en: captionOf(widget, "en"), ko: captionOf(widget, "ko") }])));
}
