// Filled in by scripts/assemble.ts.

/** The registry, less its prose. */
declare const WIDGETS: readonly { name: string; bundle: string; height: number }[];
/** Where the site is published, or empty. */
declare const PUBLIC_URL: string;

/** Each bundle, and `share`, by name. The imports are written out, so that a host's bundler can follow them. */
declare module "palimpsest-modules" {
  const modules: Record<string, (() => Promise<unknown>) | undefined>;
  export default modules;
}

declare module "*.css" {
  const text: string;
  export default text;
}
