// Every widget: its line of web/registry.json, and the `[gallery]` tables of its words.

import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import lines from "../../web/registry.json" with { type: "json" };

type Gallery = Record<"title" | "question" | "about" | "credit", string>;

export interface Widget {
  name: string;
  heights: number[];
  bundle: string;
  en: Gallery;
  ko: Gallery;
}

const galleryOf = (name: string, lang: string): Gallery => parse(readFileSync(`web/widgets/${name}/${lang}.toml`, "utf8")).gallery as Gallery;

export const registry = lines.map((line): Widget => ({ ...line, bundle: `palimpsest-${line.name}-widget`, en: galleryOf(line.name, "en"), ko: galleryOf(line.name, "ko") }));

/** The loader's `WIDGETS`. */
export const forLoader = (widgets: Widget[]): string => JSON.stringify(widgets.map(({ name, heights }) => ({ name, heights })));

/** The share menu's `CAPTIONS`. */
export function forShareMenu(): string {
  const captionOf = ({ question, credit }: Gallery): object => ({ question, credit });
  return JSON.stringify(Object.fromEntries(registry.map(({ name, en, ko }) => [name, { en: captionOf(en), ko: captionOf(ko) }])));
}
