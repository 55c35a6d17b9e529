// Every widget: its line of web/registry.json, its element.json, and the `[gallery]` tables of its words.

import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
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
  heights: number[];
  bundle: string;
  en: Gallery;
  ko: Gallery;
}

const galleryOf = (name: string, lang: string): Gallery => parse(readFileSync(`web/widgets/${name}/${lang}.toml`, "utf8")).gallery as Gallery;

const elementOf = (name: string): Element => JSON.parse(readFileSync(`web/widgets/${name}/element.json`, "utf8")) as Element;

export const registry = lines.map((line): Widget => ({ ...line, ...elementOf(line.name), bundle: `palimpsest-${line.name}-widget`, en: galleryOf(line.name, "en"), ko: galleryOf(line.name, "ko") }));

/** The loader's `WIDGETS`. */
export const forLoader = (widgets: Widget[]): string => JSON.stringify(widgets.map(({ name, heights, figure, parts }) => ({ name, heights, figure: [figure.narrow, figure.wide], parts: Object.keys(parts) })));

/** The share menu's `CAPTIONS`. */
export function forShareMenu(): string {
  const captionOf = ({ question, credit }: Gallery): object => ({ question, credit });
  return JSON.stringify(Object.fromEntries(registry.map(({ name, en, ko }) => [name, { en: captionOf(en), ko: captionOf(ko) }])));
}
