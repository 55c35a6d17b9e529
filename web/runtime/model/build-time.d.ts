// Bundles that xtask builds, and tools/site/assemble.ts puts in reach.

declare module "palimpsest-embedder" {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
  export const Embedder: new (...files: Uint8Array[]) => Embedder;
  export interface Embedder {
    embed(text: string): Float32Array;
  }
}
