// Filled in by scripts/assemble.ts.

/** The registry, less its prose. */
declare const WIDGETS: readonly { name: string; bundle: string; height: number }[];
/** The folder of the bundles, relative to the loader. It is named after their content. */
declare const BUNDLES: string;

declare module "*.css" {
  const text: string;
  export default text;
}
