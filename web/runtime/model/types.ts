/** What the reader has chosen to load. */
export type Source =
  | { kind: "preset"; name: "360m" | "135m" }
  | { kind: "url"; url: string }
  | { kind: "file"; file: File }
  | { kind: "server"; url: string; model: string; key: string };

export interface Request {
  messages: { role: "system" | "user" | "assistant"; content: string }[];
  max_tokens: number;
  /** GBNF, which llama.cpp obeys and other servers ignore or refuse. */
  grammar?: string | undefined;
  temperature?: number;
  logprobs?: boolean;
  top_logprobs?: number;
}

export interface Reply {
  text: string;
  prompt_tokens: number;
  generated_tokens: number;
}

export interface Chunk {
  choices?: { delta?: { content?: string | null }; logprobs?: unknown }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
  timings?: { cache_n?: number; prompt_n?: number; prompt_per_second?: number; predicted_n?: number; predicted_per_second?: number };
}

export interface Backend {
  kind: "webgpu" | "cpu" | "server";
  /** Layers on the GPU, such as `31/31`, or threads on the CPU. */
  detail: string;
  context: number;
  /** Streams a chat completion, given in OpenAI's shape. */
  stream(body: Request, onChunk: (chunk: Chunk) => void, signal: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

/** Each is put into words in web/views/model. */
export type Code =
  | "download"
  | "cut-short"
  | "not-gguf"
  | "too-large"
  | "worker"
  | "load"
  | "server"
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
  /** Its detail is the whole message. */
  | "said";

export class Fault extends Error {
  readonly code: Code;

  constructor(code: Code, detail: unknown = "") {
    super(detail instanceof Error ? detail.message : String(detail));
    this.code = code;
  }

  static of(code: Code, error: unknown): Fault {
    return error instanceof Fault ? error : new Fault(error instanceof Error && error.name === "AbortError" ? "stopped" : code, error);
  }
}
