/** What the reader has chosen to load. */
export type Source =
  | { kind: "preset"; name: "360m" | "135m" | "notes" }
  | { kind: "url"; url: string }
  | { kind: "file"; file: File }
  | { kind: "server"; url: string; model: string; key: string };

/** See `Prompt` in crates/completion. */
export interface Request {
  messages: { role: "system" | "user" | "assistant"; content: string }[];
  max_tokens: number;
  grammar?: string | undefined;
  used?: number;
  wants_chances?: boolean;
}

export interface Reply {
  text: string;
  prompt_tokens: number;
  generated_tokens: number;
}

export interface Completion {
  reply: Reply;
  measures: { chances: [token: string, logProbability: number][]; promptRate?: number; generateRate?: number };
}

/** Takes a response as it arrives. */
export interface Sink {
  begin(status: number, retryAfter: string): void;
  /** Returns false when it wants no more. */
  push(piece: string): boolean;
}

export interface Backend {
  kind: "webgpu" | "cpu" | "server";
  /** Layers on the GPU, such as `31/31`, threads on the CPU, or the server's host. */
  detail: string;
  /** In tokens, or 0 for a server, which is left to refuse what does not fit. */
  context: number;
  /** Sends the JSON of a chat completion. */
  post(body: string, sink: Sink, signal: AbortSignal): Promise<void>;
  /** Why a server did not respond. */
  explain?(signal: AbortSignal): Promise<Said>;
  close(): Promise<void>;
}

/** A fault that web/lazy/model-client has put into words. */
export interface Said {
  code: Code;
  english: string;
  korean: string;
}

/** Each is put into words in web/views/model. */
export type Code =
  | "download"
  | "cut-short"
  | "not-gguf"
  | "too-large"
  | "merge"
  | "worker"
  | "load"
  | "page-forbids"
  | "too-long"
  | "device-lost"
  | "crashed"
  | "not-loaded"
  | "no-probabilities"
  | "stopped"
  | "quota"
  | "not-kept"
  | "no-webgpu"
  | "no-f16"
  | "firefox"
  | "gpu-failed"
  | "reload-for-threads"
  /** Its detail is the whole message. */
  | "said";

export class Fault extends Error {
  readonly code: Code;
  /** If there is one, it and the message are each the whole of what to show. */
  readonly korean: string;

  constructor(code: Code, detail: unknown = "", korean = "") {
    super(detail instanceof Error ? detail.message : String(detail));
    [this.code, this.korean] = [code, korean];
  }

  static said({ code, english, korean }: Said): Fault {
    return new Fault(code, english, korean);
  }

  static of(code: Code, error: unknown): Fault {
    return error instanceof Fault ? error : new Fault(error instanceof Error && error.name === "AbortError" ? "stopped" : code, error);
  }
}
