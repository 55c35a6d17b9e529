import { Failure } from "./failure.ts";

/** A running widget; see `Mounted` in web/ui. */
export interface Mounted {
  setLang(tag: string): void;
  scenario(): string | undefined;
  free(): void;
}

export interface Bundle {
  default(): Promise<unknown>;
  mount(name: string, container: HTMLElement, lang: string, preset: string | undefined, scenario: Uint8Array | undefined, onChange: (slot?: number, title?: string) => void): Mounted;
}

// A second `init()` while the first is running would swap the instance, so all share one promise.
const bundles = new Map<string, Promise<Bundle>>();

export function loadBundle(name: string): Promise<Bundle> {
  const bundle = bundles.get(name) ?? start(new URL(`${BUNDLES}/${name}.js`, import.meta.url).href);
  bundles.set(name, bundle);
  bundle.catch(() => bundles.delete(name));
  return bundle;
}

async function start(url: string): Promise<Bundle> {
  try {
    const bundle = (await import(url)) as Bundle;
    await bundle.default();
    return bundle;
  } catch (error) {
    throw /Content.Security.Policy|CSP/i.test(String(error))
      ? new Failure(
          "This page’s Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
          "이 페이지의 콘텐츠 보안 정책이 WebAssembly를 막고 있습니다. script-src에 'wasm-unsafe-eval'을 추가하세요.",
        )
      : Failure.toLoad(url, error);
  }
}
