import { Failure } from "./failure.ts";

/** The scenario that an element names by `state` or else by `src`. */
export async function scenarioOf(element: HTMLElement): Promise<Uint8Array | undefined> {
  const [state, src] = [element.getAttribute("state"), element.getAttribute("src")];
  if (state) return decodeState(state);
  if (!src) return undefined;
  try {
    const response = await fetch(src);
    if (!response.ok) throw new Error(`HTTP ${String(response.status)}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw Failure.toLoad(src, error);
  }
}

/** The format's version, a dot, and the scenario in base64url. */
function decodeState(state: string): Uint8Array {
  const encoded = /^1\.([\w-]+)=*$/.exec(state)?.[1];
  if (encoded === undefined || encoded.length % 4 === 1) {
    throw new Failure(
      "The state attribute is cut short, damaged, or from a newer version.",
      "state 속성이 잘렸거나 손상되었거나, 더 새로운 버전에서 만든 것입니다.",
    );
  }
  const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}
