/**
 * The playground's address, ending in a slash: as the page names it, as the build was told, or else
 * where this script came from. A script that a host has bundled cannot tell the last.
 */
export function siteAddress(): string | undefined {
  const named = document.querySelector<HTMLMetaElement>('meta[name="palimpsest-site"]')?.content;
  const address = [named, PUBLIC_URL, /^(.*\/)embed\/[\da-f]{12}\//.exec(import.meta.url)?.[1]].find((it) => it && /^https?:\/\/\S+$/.test(it));
  return address?.replace(/\/?$/, "/");
}
