// What a reader copies. Each of these forms is public for good.

/** Scripts and pages under this folder keep working in every later release. */
const STABLE = "embed/v1";

export interface Subject {
  site: string;
  name: string;
  state: string;
  lang: string;
  title: string;
  height: number;
  /** More attributes of the element, such as `layout`. */
  settings: Record<string, string>;
}

const attribute = (text: string): string => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

export const link = ({ site, name, state, lang }: Pick<Subject, "site" | "name" | "state" | "lang">): string => `${site}?lang=${lang}#/${name}/${state}`;

export function element({ site, name, state, lang, settings }: Subject): string {
  const attributes = Object.entries({ lang, ...settings, state }).map(([key, value]) => ` ${key}="${value}"`);
  return `<script type="module" src="${attribute(site)}${STABLE}/palimpsest.js"></script>\n<palimpsest-${name}${attributes.join("")}></palimpsest-${name}>`;
}

export function iframe({ site, name, state, lang, title, height, settings }: Subject, fitsHeight: boolean): string {
  const query = Object.entries({ lang, ...settings, ...(fitsHeight && { height: "auto" }) }).map(([key, value]) => `${key}=${value.replaceAll(" ", "+")}`);
  const address = attribute(`${site}${STABLE}/frame.html?${query.join("&")}#/${name}/${state}`);
  const frame = `<iframe src="${address}" title="${attribute(title)}" width="100%" height="${String(height)}" frameborder="0" loading="lazy" allow="fullscreen; clipboard-write; local-network-access"></iframe>`;
  return fitsHeight ? `${frame}\n<script type="module" src="${attribute(site)}${STABLE}/auto-height.js"></script>` : frame;
}

export function isLoopback(site: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(new URL(site).hostname);
}
