// What only a widget in an article needs, and the loader therefore fetches late.

export { readAuthored, type Case } from "./authored.ts";
export { Cases } from "./cases.ts";
export { Footer } from "./footer.ts";
