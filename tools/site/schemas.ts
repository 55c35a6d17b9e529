// Publishes each widget's schema.json, which its tests generate from the Rust: as a JSON Schema
// for the files that `src` names, and as TypeScript types.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { capitalised, registry } from "./registry.ts";

const TEXT = { type: "string", minLength: 1 };
const LOCALIZED = { anyOf: [TEXT, { type: "object", properties: { en: TEXT, ko: TEXT }, additionalProperties: false, minProperties: 1 }] };

export const typeOf = (name: string): string => `${capitalised(name)}Scenario`;

/** A file holds one scenario or an author's cases; see web/runtime/article/authored.ts. */
function ofFile(name: string, { $schema, definitions, ...scenario }: JSONSchema): object {
  const reference = { $ref: "#/definitions/Scenario" };
  const oneCase = {
    type: "object",
    properties: { label: LOCALIZED, scenario: { anyOf: [reference, { description: "The text of a file that the widget opens.", ...TEXT }] }, source: { description: "A line of credit.", ...LOCALIZED } },
    required: ["label", "scenario"],
    additionalProperties: false,
  };
  const cases = { description: "An author's own examples, in place of the widget's menu.", type: "array", items: oneCase, minItems: 1 };
  return {
    $schema,
    title: `A scenario of <palimpsest-${name}>`,
    type: "object",
    if: { required: ["cases"] },
    then: { properties: { $schema: TEXT, cases }, additionalProperties: false },
    else: reference,
    definitions: { ...definitions, Scenario: { ...scenario, properties: { $schema: TEXT, ...scenario.properties } } },
  };
}

export async function writeSchemas(schemas: string, types: string): Promise<void> {
  for (const folder of [schemas, types]) mkdirSync(folder, { recursive: true });
  for (const { name } of registry) {
    const schema = JSON.parse(readFileSync(`web/widgets/${name}/schema.json`, "utf8")) as JSONSchema;
    writeFileSync(join(schemas, `${name}.json`), JSON.stringify(ofFile(name, schema), null, 2));
    writeFileSync(join(types, `${name}.d.ts`), await compile(schema, typeOf(name), { bannerComment: "", additionalProperties: false }));
  }
}
