// The packed npm package in each framework's dev server and build. Too slow for `cargo xtask test`.

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../browser/support/fixtures.ts";
import { NAMES, Project, WITH_MODELS, expectEverything, expectModels, expectWholeGrid, importing } from "../browser/support/project.ts";
import { FRAMEWORKS, type Content } from "./frameworks.ts";

const KEPT = process.env.PALIMPSEST_PROJECTS;

const SITES = {
  everything: { content: { imports: 'import "palimpsest-memory/widgets";', widgets: NAMES, remembers: true }, check: expectEverything },
  "one grid": { content: { imports: importing(["grid"]), widgets: ["grid"] }, check: expectWholeGrid },
  models: { content: { imports: importing(WITH_MODELS), widgets: WITH_MODELS }, check: expectModels },
  // Without JSPI, as in Safari, a language model takes wllama's other build.
  "no JSPI": { content: { imports: importing(WITH_MODELS), widgets: WITH_MODELS }, check: expectModels, before: () => delete WebAssembly.Suspending },
};

for (const [name, { packages, site, rendersOnServer, dev, build, start, output }] of Object.entries(FRAMEWORKS)) {
  test.describe(name, () => {
    let project: Project;
    test.beforeAll(async () => {
      project = new Project(KEPT ? join(KEPT, name.replace(/-.*/, "")) : mkdtempSync(join(tmpdir(), "palimpsest-")));
      mkdirSync(project.folder, { recursive: true });
      await project.install(...packages);
    });
    test.afterAll(() => KEPT || rmSync(project.folder, { recursive: true }));

    async function built(title: string, content: Content) {
      project.reset(site(content));
      await project.node(build);
      const bytes = project.bytesIn(output);
      console.log(`${name}, ${title}: ${bytes.toLocaleString("en")} bytes`);
      return bytes;
    }

    for (const [title, { content, check, before }] of Object.entries(SITES)) {
      const visit = (page, errors) => async (origin) => {
        if (before) await page.addInitScript(before);
        await page.goto(origin);
        if (content.remembers && rendersOnServer) await expect(page.locator("#on-server")).toHaveText("chat");
        await check(page, errors);
        await page.goto("about:blank");
      };

      test(`dev: ${title}`, async ({ page, errors }) => {
        project.reset(site(content));
        await project.serving(dev, visit(page, errors));
      });

      test(`build: ${title}`, async ({ page, errors }) => {
        const bytes = await built(title, content);
        await (start ? project.serving(start, visit(page, errors)) : project.hosting(output, visit(page, errors)));
        // Next.js ships React even for an empty page.
        if (title === "one grid") expect(bytes - (await built("nothing", { imports: "", widgets: [] }))).toBeLessThan(2_000_000);
      });
    }
  });
}
