// Filled in by tools/site/assemble.ts.

/** The registry. */
declare const WIDGETS: readonly {
  name: string;
  /** The full layout's, in tens of pixels; see tools/site/heights.ts. */
  heights: {
    widths: readonly number[];
    hiding: readonly (readonly number[])[];
    /** The most that a preset adds; and, if much less, what it adds with its controls hidden, and with nothing hidden. */
    presets: Record<string, readonly (readonly number[])[] | undefined>;
    /** With only this part shown. */
    alone: Record<string, readonly number[] | undefined>;
  };
  /** When narrow and when wide: the heights of its sentence, picture and control. */
  figure: readonly (readonly number[])[];
  /** Besides those that every widget has. */
  parts: readonly string[];
}[];
/** What the share menu says of each widget, by its name. */
declare const CAPTIONS: Record<string, Record<"en" | "ko", { question: string; credit: string; parts: Record<string, string> }> | undefined>;
/** Where the site is published, or empty. */
declare const PUBLIC_URL: string;

/** What the importing script may load, by name. The imports are written out, so that a host's bundler can follow them. */
declare module "palimpsest-modules" {
  const modules: Record<string, (() => Promise<unknown>) | undefined>;
  export default modules;
}

/** See web/lazy/decoder. */
declare module "*/palimpsest-decoder.js" {
  export type Decoded = [bytes: Uint8Array, encoding?: string, faultyLine?: number];
  export default function init(): Promise<unknown>;
  export function decode(bytes: Uint8Array, chosen: string | undefined, forKorean: boolean): Decoded;
}

declare module "*.css" {
  const text: string;
  export default text;
}
