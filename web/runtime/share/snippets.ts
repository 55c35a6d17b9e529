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
}

const attribute = (text: string): string => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

export const link = ({ site, name, state, lang }: Pick<Subject, "site" | "name" | "state" | "lang">): string => `${site}?lang=${lang}#/${name}/${state}`;

export const element = ({ site, name, state, lang }: Subject): string =>
  `<script type="module" src="${attribute(site)}${STABLE}/palimpsest.js"></script>\n<palimpsest-${name} lang="${lang}" state="${state}"></palimpsest-${name}>`;

export function iframe({ site, name, state, lang, title, height }: Subject, fitsHeight: boolean): string {
  const address = attribute(`${site}${STABLE}/frame.html?lang=${lang}${fitsHeight ? "&height=auto" : ""}#/${name}/${state}`);
  const frame = `<iframe src="${address}" title="${attribute(title)}" width="100%" height="${String(height)}" frameborder="0" loading="lazy" allow="fullscreen; clipboard-write; local-network-access"></iframe>`;
  return fitsHeight ? `${frame}\n<script type="module" src="${attribute(site)}${STABLE}/auto-height.js"></script>` : frame;
}

export function isLoopback(site: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(new URL(site).hostname);
}
