// A site in each framework, written as its manual would have it, with no configuration file.

import { REMEMBER, VITE, tags } from "../browser/support/project.ts";

export interface Content {
  imports: string;
  widgets: string[];
  /** Whether it also uses the engine: in the browser, and on the server if the framework renders there. */
  remembers?: boolean;
}

export interface Framework {
  packages: string[];
  /** The files of a site with this one page. */
  site(content: Content): Record<string, string>;
  rendersOnServer: boolean;
  dev: string;
  build: string;
  /** Serves the build. Without it, that is a folder of files. */
  start?: string;
  /** All that the build has for browsers. */
  output: string;
}

const ENGINE = `import { Memory } from "palimpsest-memory";\n${REMEMBER}`;
const script = ({ imports, remembers }: Content) => (remembers ? `${imports}\n${ENGINE}\nremember().then((said) => document.getElementById("remembered").append(said));` : imports);
const html = (body: string) => `<!doctype html><html lang="en"><head><meta charset="utf-8"></head><body><p id="remembered"></p>${body}</body></html>`;

const vite = (version: string): Framework => ({
  packages: [version],
  site: (content) => ({ "index.html": html(`${tags(content.widgets)}<script type="module" src="./main.js"></script>`), "main.js": script(content) }),
  rendersOnServer: false,
  dev: "node_modules/.bin/vite --host 127.0.0.1",
  build: "node_modules/.bin/vite build",
  output: "dist",
});

const astro = (version: string): Framework => ({
  packages: [version],
  site: (content) => ({
    "src/pages/index.astro": `---\n${content.imports}\n${content.remembers ? `${ENGINE}\nconst said = await remember();` : 'const said = "";'}\n---\n${html(`<p id="on-server">{said}</p>${tags(content.widgets)}<script>${script(content)}</script>`)}`,
  }),
  rendersOnServer: true,
  dev: "node_modules/.bin/astro dev --host 127.0.0.1",
  build: "node_modules/.bin/astro build",
  output: "dist",
});

/** In TypeScript, which `next build` checks. */
const next = (flag = ""): Framework => ({
  packages: ["next@16.5.3", "react@19.3.1", "react-dom@19.3.1", "typescript@5.9.3", "@types/node@20.19.43", "@types/react@19.3.4"],
  site: ({ imports, widgets, remembers }) => ({
    "app/layout.tsx": 'export default function Layout({ children }: { children: React.ReactNode }) { return <html lang="en"><body>{children}</body></html>; }',
    "app/page.tsx": `import Figures from "./figures";
      ${remembers ? `${ENGINE}\nexport const dynamic = "force-dynamic";` : 'const remember = () => "";'}
      export default async function Page() { return <><p id="on-server">{await remember()}</p><Figures /></>; }`,
    "app/figures.tsx": `"use client";
      import { useEffect, useState } from "react";
      ${imports}
      ${remembers ? ENGINE : 'const remember = async () => "";'}
      export default function Figures() {
        const [said, setSaid] = useState("");
        useEffect(() => void remember().then(setSaid), []);
        return <><p id="remembered">{said}</p>${tags(widgets, "suppressHydrationWarning")}</>;
      }`,
  }),
  rendersOnServer: true,
  dev: `node_modules/.bin/next dev --hostname 127.0.0.1 --port 0${flag}`,
  build: `node_modules/.bin/next build${flag}`,
  start: "node_modules/.bin/next start --hostname 127.0.0.1 --port 0",
  output: ".next/static",
});

export const FRAMEWORKS = {
  vite7: vite("vite@7.3.8"),
  vite8: vite(VITE),
  astro5: astro("astro@5.18.2"),
  astro7: astro("astro@7.5.3"),
  "next-turbopack": next(),
  "next-webpack": next(" --webpack"),
};
