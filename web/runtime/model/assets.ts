/** Next.js turns `new URL("./file", import.meta.url)` into a bare path, which means nothing in a `blob:` worker. */
export const absolute = ({ href }: URL): string => new URL(href, document.baseURI).href;
