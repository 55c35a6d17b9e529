// Filled in by tools/site/assemble.ts.

/** The engine's wasm, relative to memory.js. */
declare const ENGINE_WASM: string;

/** wasm-bindgen's glue for crates/js-engine. */
declare module "palimpsest-js-engine" {
  export default function init(options: { module_or_path: URL | Uint8Array }): Promise<unknown>;

  export class Engine {
    constructor(settings: string);
    query(query: string, now: number): string;
    read(subject: string, predicate: string, valid: number | undefined, known: number | undefined, now: number): string;
    execute(request: string, text: string | undefined, now: number): string;
    rehearse(request: string, text: string | undefined, now: number): [reply: string, toStore?: string];
    isOvertaken(request: string, text: string | undefined, erasure: string | undefined): boolean;
    absorb(stored: string): void;
    clear(): void;
    export(): string;
    free(): void;
  }

  export class Notebook {
    static read(text: string, options: string): string;
    add(notes: string, now: number): string;
    search(search: string): string;
    erase(ids: string): number;
    notes(): string;
    free(): void;
  }
}
