// The published JSON Schemas agree with what the widgets read and save.

import { readFileSync, readdirSync } from "node:fs";
import Ajv from "ajv";
import registry from "../../web/registry.json" with { type: "json" };
import { presetsOf } from "./support/figures.ts";
import { expect, expectReady, test } from "./support/fixtures.ts";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

function faultsIn(name, scenario) {
  const check = new Ajv({ strict: false, validateFormats: false }).compile(read(`dist/embed/v1/schemas/${name}.json`));
  return check(scenario) ? [] : check.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

const manual = ["scenarios", "embedding", "grading"].map((page) => readFileSync(`docs/${page}.md`, "utf8")).join();

for (const { name } of registry) {
  test(`the schema of ${name} takes the manual's examples and whatever a preset saves, and no misspelt field`, async ({ embed }) => {
    const examples = [...manual.matchAll(new RegExp(`\`\`\`json ${name}\n(.*?)\`\`\``, "gs"))].map(([, json]) => JSON.parse(json));
    expect(examples.length).toBeGreaterThan(0);
    const widget = await embed(name);
    const saved = [];
    for (const given of [...presetsOf(name).map((preset) => ({ preset })), ...examples.map((scenario) => ({ scenario }))]) {
      await widget.evaluate((element, given) => void Object.assign(element, given), given);
      await expectReady(widget);
      saved.push(await widget.evaluate((element) => JSON.parse(element.scenario)));
    }
    for (const scenario of [...examples, ...saved]) expect(faultsIn(name, scenario), JSON.stringify(scenario).slice(0, 200)).toEqual([]);
    expect(faultsIn(name, { cases: saved.map((scenario) => ({ label: "One", scenario })) })).toEqual([]);
    expect(faultsIn(name, { ...saved[0], stpe: 1 })).not.toEqual([]);
    expect(await widget.evaluate((element) => element.update({ stpe: 1 }).catch(String))).toContain("stpe");
  });
}

test("the example article's scenarios fit the schemas that they name", () => {
  const files = readdirSync("examples/article").filter((file) => file.endsWith(".json"));
  expect(files.length).toBeGreaterThan(3);
  for (const scenario of files.map((file) => read(`examples/article/${file}`))) expect(faultsIn(/(\w+)\.json$/.exec(scenario.$schema)[1], scenario)).toEqual([]);
});
