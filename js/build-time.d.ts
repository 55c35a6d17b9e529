// Filled in by tools/site/assemble.ts.

/** The engine's wasm, relative to memory.js. */
declare const ENGINE_WASM: string;

/** wasm-bindgen's glue for crates/js-engine. A method checks its arguments, and throws a `Failure`. */
declare module "palimpsest-js-engine" {
  type Request = import("./protocol.ts").Request;
  type Outcome = import("./protocol.ts").Outcome;
  type Query = import("./types.ts").Query;
  type Answer = import("./types.ts").Answer;
  type StoredNote = import("./types.ts").StoredNote;
  type Time = import("./types.ts").Time;

  export default function init(options: { module_or_path: URL | Uint8Array }): Promise<unknown>;

  export class Engine {
    constructor(settings: import("./protocol.ts").Settings);
    read(query: Query, now: number): Answer;
    readPoint(subject: string, predicate: string, valid: Time | undefined, known: Time | undefined, now: number): [provisional: boolean, ...values: string[]];
    explain(query: Query, now: number): import("./types.ts").Explanation[];
    history(key: import("./types.ts").Key): import("./types.ts").History;
    facts(selection: import("./types.ts").Selection): import("./types.ts").Fact[];
    pending(): import("./types.ts").Pending[];
    judgeLog(): import("./types.ts").LogEntry[];
    policy(): import("./types.ts").Rule[];
    execute(request: Request, now: number): Outcome;
    write(claim: import("./types.ts").Claim, now: number): Outcome;
    rehearse(request: Request, now: number): import("./protocol.ts").Rehearsal;
    isOvertaken(request: Request, erasure: import("./types.ts").Erasure | undefined): boolean;
    absorb(rows: string): void;
    absorbBytes(rows: Uint8Array): void;
    clear(): void;
    export(): string;
    free(): void;
  }

  export class ModelClient {
    constructor(name: string, key: string);
    free(): void;
  }

  export class ModelCall {
    constructor(prompt: string);
    request(client: ModelClient): string;
    take(client: ModelClient, received: import("./protocol.ts").Received, now: number): import("./protocol.ts").Step;
    free(): void;
  }

  export class Notebook {
    static read(text: string, options: import("./types.ts").TableOptions): StoredNote[];
    add(notes: import("./types.ts").Note[], now: number): number[];
    search(search: import("./types.ts").Search): import("./types.ts").Found;
    rehearse(notes: import("./types.ts").Note[], now: number): string[];
    absorb(id: number, stored: string): void;
    nextId(): number;
    skipTo(id: number): void;
    idsIn(scope: import("./types.ts").Scope): number[];
    idsAmong(ids: number[]): number[];
    erase(ids: number[]): number;
    keepOnly(ids: number[]): void;
    notes(only: import("./types.ts").Scope | undefined): StoredNote[];
    free(): void;
  }
}
