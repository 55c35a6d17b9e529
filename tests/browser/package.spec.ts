// What `cargo xtask dist` packs, used from outside the checkout. tests/frameworks has the other bundlers.

import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { filesIn } from "../../tools/site/files.ts";
import { reply, serve } from "../../tools/site/server.ts";
import { expect, test } from "./support/fixtures.ts";
import { mockModel } from "./support/mock-model.ts";
import { NAMES, Project, REMEMBER, VITE, expectEverything, expectModels, expectWholeGrid, importing, packed, tags } from "./support/project.ts";

const MAIN = `import { Memory } from "palimpsest-memory";
import "palimpsest-memory/widgets";
import type { GridScenario } from "palimpsest-memory/widgets";

${REMEMBER}
document.getElementById("remembered")!.append(await remember());
document.querySelector("palimpsest-stepper")!.preset = "n1";
export function drive(stepper: HTMLElementTagNameMap["palimpsest-stepper"], scenario: GridScenario) {
  // @ts-expect-error A step is a number.
  void stepper.update({ step: "2" });
  return [stepper.update({ step: 2, title: { ko: "둘" } }), scenario.query?.known];
}
document.addEventListener("palimpsest-error", (event) => console.error(event.detail.message));
`;
const pageOf = (names, script = "./main.ts") => `<!doctype html><html lang="en"><meta charset="utf-8"><script type="module" src="${script}"></script><p id="remembered"></p>${tags(names)}`;
const head = () => execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).trim();
const fresh = () => new Project(mkdtempSync(join(tmpdir(), "palimpsest-")));

test.describe.configure({ timeout: 600_000 });
test.use({ cachesSite: true });

test.describe("the tarball", () => {
  // In order, on one worker, so that it is installed once.
  test.describe.configure({ mode: "default" });
  let project: Project;
  test.beforeAll(() => {
    test.setTimeout(600_000);
    return (project = fresh()).install(VITE);
  });
  test.afterAll(() => rmSync(project.folder, { recursive: true }));

  test("works in a fresh Vite project, in development and built", async ({ page, errors }) => {
    project.reset({ "index.html": pageOf(NAMES), "main.ts": MAIN });
    await project.run(process.execPath, resolve("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "preserve", "--target", "es2022", "main.ts");
    await project.serving("node_modules/vite/bin/vite.js --host 127.0.0.1", async (origin) => {
      await page.goto(origin);
      await expectEverything(page);
      await page.goto("about:blank");
    });
    await project.node("node_modules/vite/bin/vite.js build");
    const scripts = filesIn(join(project.folder, "dist")).filter((path) => path.endsWith(".js"));
    expect(scripts.filter((path) => /better-sqlite3|node:zlib/.test(readFileSync(join(project.folder, "dist", path), "utf8")))).toEqual([]);
    await project.hosting("dist", async (origin) => {
      await page.goto(origin);
      await expectEverything(page);
      await expectModels(page, errors);
    });
  });

  test("can be imported on a server", async () => {
    project.reset({ "main.js": `import { Memory } from "palimpsest-memory";\nimport "palimpsest-memory/widgets";\n${importing(NAMES)}\n${REMEMBER}\nconsole.log(await remember());` });
    expect(await project.node("main.js")).toBe("chat\n");
  });

  test("keeps a memory and a recall in a file, once npm has run its install scripts", async () => {
    project.reset({
      "main.js": `import { Memory, Recall } from "palimpsest-memory";
        const [memory, recall] = await Promise.all([Memory, Recall].map((kind) => kind.open({ path: "agent.db" })));
        const { id } = await memory.write({ subject: "Mina", predicate: "drink", object: "tea" });
        console.log(JSON.stringify([id, await recall.add({ text: "tea", scope: "mina" })]));`,
    });
    await expect(project.node("main.js")).rejects.toThrow("with install scripts allowed");
    await project.run("npm", "rebuild");
    expect([await project.node("main.js"), await project.node("main.js")]).toEqual(["[0,[0]]\n", "[1,[1]]\n"]);
  });

  test("runs the example chat, which remembers across restarts, and whose memory opens in the grid", async ({ embed }) => {
    project.reset({ "chat.mjs": readFileSync("examples/chat.mjs", "utf8") });
    await project.run("npm", "rebuild");
    // It replies with its prompt.
    const server = await mockModel(({ messages }) => ({ status: 200, body: { choices: [{ message: { content: messages[0].content } }] } }));
    const chat = async (name: string, ...lines: string[]) => {
      const running = promisify(execFile)(process.execPath, ["chat.mjs", name], { cwd: project.folder, env: { CHAT_URL: server.address } });
      running.child.stdin.end(lines.join("\n"));
      return (await running).stdout;
    };
    await chat("Mina", "I live in Leeds.", "The spare key is under the blue pot.");
    expect(await chat("Mina", "We moved to York!")).toContain("[home: York, was Leeds]");
    expect(await chat("Mina", "Where is the spare key?")).toMatch(/under the blue pot\.\nTrue of the user now:\nhome: York\n$/);
    expect(await chat("Jun", "Where is the spare key?", "/export")).not.toMatch(/blue pot|York/);

    const grid = await embed("grid");
    await grid.locator("input[type=file]").setInputFiles(join(project.folder, "chat.json"));
    await expect(grid.locator(".sentence")).toContainText(/Mina’s home .* York/);
    await expect(grid.locator(".records")).toContainText("Leeds");

    await chat("Mina", "/forget");
    expect(readFileSync(join(project.folder, "chat.db"), "latin1")).not.toMatch(/Mina|York|blue pot/);
    await server.close();
    expect(await chat("Mina", "I live in Bath.")).toMatch(/\[home: Bath\]\nNo reply from/);
  });

  test("builds a site with one grid to under 2 MB", async ({ page }) => {
    project.reset({ "index.html": pageOf(["grid"]), "main.ts": importing(["grid"]) });
    await project.node("node_modules/vite/bin/vite.js build");
    expect(project.bytesIn("dist")).toBeLessThan(2_000_000);
    await project.hosting("dist", (origin) => page.goto(origin).then(() => expectWholeGrid(page)));
  });

  test("works as plain files, with no bundler", async ({ page }) => {
    project.reset({ "index.html": pageOf(["grid"], "./node_modules/palimpsest-memory/v1/palimpsest.js") });
    await project.hosting(".", (origin) => page.goto(origin).then(() => expectWholeGrid(page)));
  });
});

test("the zip is the whole site, with licences and no weights but our adapter", async ({ page }) => {
  const files = unzipSync(readFileSync(packed(".zip")));
  expect(Object.keys(files).filter((path) => /\.(gguf|safetensors|zip|tgz)$/.test(path))).toEqual([expect.stringMatching(/\/notes\.safetensors$/)]);
  expect(Buffer.from(files["palimpsest/embed/THIRD-PARTY.txt"]).toString()).toMatch(/leptos \d[^]*Permission is hereby granted/);
  const server = await serve((path) => (async (name) => reply(name, Buffer.from(files[name])))(path.slice(1).replace(/\/$/, "/index.html")));
  await page.goto(`${server.origin}/palimpsest/#/stepper`);
  await expect(page.locator("palimpsest-stepper .sentence")).toBeVisible();
  await expect(page.locator("#offline")).toHaveText("Ready offline.");
  await page.goto("about:blank");
  server.close();
});

test("the binary installs from a git address", async () => {
  test.skip(!existsSync(".git"), "needs a git checkout");
  const project = fresh();
  try {
    // Unoptimised, which is quicker to build.
    await project.run("cargo", "install", "--git", pathToFileURL(".").href, "--rev", head(), "palimpsest-cli", "--locked", "--debug", "--root", ".", "--target-dir", resolve("target/installed"));
    expect(JSON.parse(await project.run(join(project.folder, "bin/palimpsest"), "mcnemar", "0", "0", "--json"))).toMatchObject({ p_exact: 1 });
  } finally {
    rmSync(project.folder, { recursive: true });
  }
});

test("the manual's Rust program builds on the crates from a git address", async () => {
  test.skip(!existsSync(".git"), "needs a git checkout");
  const [project, manual] = [fresh(), readFileSync("docs/rust.md", "utf8")];
  const [dependencies, program] = ["toml", "rust"].map((language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(manual)[1]);
  project.write({
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n${dependencies.replaceAll('"https://example.org/palimpsest.git"', `"${pathToFileURL(".").href}", rev = "${head()}"`)}`,
    // So that the other crates are at the versions that are tested.
    "Cargo.lock": readFileSync("Cargo.lock", "utf8"),
    "src/main.rs": program,
  });
  try {
    const printed = await project.run("cargo", "run", "--quiet", "--target-dir", resolve("target/installed"));
    expect(printed.trim().split("\n")).toEqual([...program.matchAll(/println!.*\/\/ (.*)/g)].map(([, said]) => said));
  } finally {
    rmSync(project.folder, { recursive: true });
  }
});
