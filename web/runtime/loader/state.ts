// A scenario as one word: the format's version, a dot, and raw deflate in base64url.

import { Failure } from "./failure.ts";

export const LONGEST_STATE = 1_000_000;
export const MOST_STATE_BYTES = 16_000_000;
/** Deflate expands at most a thousandfold, so a slice of this size cannot overshoot by much. */
const SLICE = 1024;

const tooLarge = (): Failure =>
  new Failure("A link or state attribute holds at most 1,000,000 characters, or 16 MB unpacked.", "링크나 state 속성에는 100만 자, 압축을 풀어 16 MB까지만 담을 수 있습니다.");

export async function encodeState(text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size > MOST_STATE_BYTES) throw tooLarge();
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate-raw"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const state = `1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (state.length > LONGEST_STATE) throw tooLarge();
  return state;
}

export async function decodeState(state: string): Promise<Uint8Array> {
  if (state.length > LONGEST_STATE) throw tooLarge();
  let size = 0;
  try {
    // Mail programs fold long lines, and take the punctuation after a link for part of it.
    const encoded = /^1\.([\w-]+)[^\w-]*$/.exec(state.replace(/\s|%20|%0[AD]/gi, ""))?.[1] ?? "";
    const packed = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    let at = 0;
    const slices = new ReadableStream<BufferSource>({
      pull(stream) {
        if (at < packed.length) stream.enqueue(packed.subarray(at, (at += SLICE)));
        else stream.close();
      },
    });
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        if ((size += chunk.length) > MOST_STATE_BYTES) throw tooLarge();
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(slices.pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit)).arrayBuffer());
  } catch {
    if (size > MOST_STATE_BYTES) throw tooLarge();
    throw new Failure("The link or state attribute is cut short, damaged, or from a newer version.", "링크나 state 속성이 잘렸거나 손상되었거나, 더 새로운 버전에서 만든 것입니다.");
  }
}
