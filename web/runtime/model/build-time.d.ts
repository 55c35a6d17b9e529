// Bundles that xtask builds, and tools/site/assemble.ts puts in reach.

declare module "palimpsest-embedder" {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
  export const Embedder: new (...files: Uint8Array[]) => Embedder;
  export interface Embedder {
    embed(text: string): Float32Array;
  }
}

/** See web/lazy/model-client. */
declare module "*/palimpsest-model-client.js" {
  type Said = import("./types.ts").Said;
  export type Step =
    | { kind: "again"; seconds: number; isLimited: boolean }
    | ({ kind: "done" } & import("./types.ts").Completion)
    | { kind: "unreachable" }
    | { kind: "failed"; said: Said };
  export interface Session {
    model(): string;
    takeListing(status: number, body: string): Said | undefined;
    ask(prompt: import("./types.ts").Request): void;
    request(): string;
    begin(status: number, retryAfter: string, now: number): void;
    push(piece: string): boolean;
    text(): string | undefined;
    end(): Step;
  }
  export default function init(): Promise<unknown>;
  export const Session: { inTab(): Session; onServer(model: string, key: string, host: string): Session };
  export function explain(clues: object): Said;
  export function explainInput(isAddress: boolean): Said;
}

/** See web/lazy/merger. */
declare module "*/palimpsest-merger.js" {
  export default function init(): Promise<unknown>;
  export const Merger: new (start: Uint8Array, length: number, adapter: Uint8Array) => Merger;
  export interface Merger {
    starts(): Uint32Array;
    ends(): Uint32Array;
    merged(at: number, bytes: Uint8Array): Uint8Array<ArrayBuffer>;
    free(): void;
  }
}

/** Of the note-taker's adapter. */
declare const ADAPTER_HASH: string;
