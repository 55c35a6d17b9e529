// Describes the elements to editors and frameworks: a custom-elements manifest, and TypeScript types.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PARTS } from "../../web/runtime/loader/parts.ts";
import { capitalised, registry } from "./registry.ts";
import { typeOf } from "./schemas.ts";

const ATTRIBUTES = {
  lang: ["string", "`en` or `ko`. By default, the language of the page."],
  theme: ['"light" | "dark" | ""', "By default, the reader's system setting."],
  preset: ["string", "The name of an example."],
  src: ["string", "The address of a scenario."],
  state: ["string", "A scenario as a share link holds it."],
  layout: ['"full" | "figure" | ""', "`figure` is the picture, its sentence and one control, at a fixed height."],
  show: ["string", "The parts to keep, such as `sentence picture`."],
  hide: ["string", "The parts to leave out, such as `controls details files share`."],
  heights: ["string", "The full layout's least height at some widths, such as `360:1200 720:800`."],
  loading: ['"lazy" | "eager" | ""', "`eager` starts it without waiting for it to near the viewport."],
} as const;
const SCENARIO = "The whole state, as JSON text. Setting it opens that scenario.";
const UPDATE = "Changes these fields of the scenario and keeps the rest. It rejects, and changes nothing, if they are wrong.";
const EVENTS = {
  "palimpsest-ready": ["CustomEvent<null>", "It has started, or opened another scenario."],
  "palimpsest-change": ["CustomEvent<null>", "Its state has changed."],
  "palimpsest-error": ["CustomEvent<{ message: string }>", "It could not start, or a link in the text could not update it."],
} as const;

type Described = Record<string, readonly [type: string, description: string]>;
const listed = (described: Described): { name: string; type: { text: string }; description: string }[] =>
  Object.entries(described).map(([name, [text, description]]) => ({ name, type: { text }, description }));

export function writeManifest(embed: string): void {
  const styles = ["web/ui/tokens.css", "web/runtime/loader/frame.css"].map((path) => readFileSync(path, "utf8")).join();
  const declarations = registry.map(({ name, en, parts }) => ({
    kind: "class",
    customElement: true,
    name: `Palimpsest${capitalised(name)}`,
    tagName: `palimpsest-${name}`,
    summary: en.question,
    description: en.about,
    attributes: listed(ATTRIBUTES).map((attribute) => ({ ...attribute, fieldName: attribute.name })),
    members: [
      ...listed({ ...ATTRIBUTES, scenario: ["string | undefined", SCENARIO] }).map((member) => ({ kind: "field", ...member })),
      { kind: "method", name: "update", description: UPDATE, parameters: [{ name: "fields", type: { text: "object | string" } }], return: { type: { text: "Promise<void>" } } },
    ],
    cssParts: ["frame", ...PARTS, ...Object.keys(parts)].map((name) => ({ name })),
    events: listed(EVENTS),
    cssProperties: [...new Set(styles.match(/--palimpsest-[\w-]+/g))].map((name) => ({ name })),
  }));
  const exports = declarations.map(({ name, tagName }) => ({ kind: "custom-element-definition", name: tagName, declaration: { name } }));
  const manifest = { schemaVersion: "2.1.0", modules: [{ kind: "javascript-module", path: "palimpsest.js", declarations, exports }] };
  writeFileSync(join(embed, "custom-elements.json"), JSON.stringify(manifest, null, 2));
}

export function writeElementTypes(embed: string): void {
  const fields = (described: Described): string[] => listed(described).map(({ name, type, description }) => `    /** ${description} */\n    "${name}": ${type.text};`);
  const lines = [
    ...registry.map(({ name }) => `import type { ${typeOf(name)} } from "./types/scenarios/${name}.js";`),
    `export type { ${registry.map(({ name }) => typeOf(name)).join(", ")} };`,
    "/** Any of the fields, at any depth. A list is replaced whole, and `null` takes a field out. */",
    "export type Fields<T> = T extends readonly unknown[] ? T : T extends object ? { [Name in keyof T]?: Fields<T[Name]> | null } : T;",
    "export interface PalimpsestElement<Scenario = object> extends HTMLElement {",
    ...fields(ATTRIBUTES),
    `    /** ${SCENARIO} */`,
    "    get scenario(): string | undefined;",
    "    set scenario(value: string | object | undefined);",
    `    /** ${UPDATE} */`,
    "    update(fields: (Fields<Scenario> & { preset?: string; case?: number | string }) | string): Promise<void>;",
    "}",
    "declare global {",
    "  interface HTMLElementTagNameMap {",
    ...registry.map(({ name }) => `    "palimpsest-${name}": PalimpsestElement<${typeOf(name)}>;`),
    "  }",
    "  interface GlobalEventHandlersEventMap {",
    ...fields(EVENTS),
    "  }",
    "}\n",
  ];
  writeFileSync(join(embed, "palimpsest.d.ts"), lines.join("\n"));
}
