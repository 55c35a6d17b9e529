// Runs in the lesson's file, which cannot fetch anything.

interface Glue {
  default: (options: { module_or_path: ArrayBuffer }) => Promise<unknown>;
}

/** The same bundle, starting from the wasm that is in the element with its name as id. */
export function packed(name: string, glue: Glue): object {
  const start = async (): Promise<unknown> => {
    const zipped = Uint8Array.from(atob(document.getElementById(name)?.textContent ?? ""), (byte) => byte.charCodeAt(0));
    const wasm = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return glue.default({ module_or_path: await new Response(wasm).arrayBuffer() });
  };
  return { ...glue, default: start };
}
