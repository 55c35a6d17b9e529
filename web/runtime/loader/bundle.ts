import modules from "palimpsest-modules";
import { Failure } from "./failure.ts";

/** A running widget; see `Mounted` in web/ui. */
export interface Mounted {
  setLang(tag: string): void;
  setFigure(isFigure: boolean): void;
  scenario(): string;
  isPrivate(): boolean;
  /** Whether Reset would change it. */
  isChanged(): boolean;
  reset(): void;
  /** Throws if it cannot open this scenario, as the next three do. */
  check(scenario: Uint8Array): void;
  /** Opens a scenario to which Reset then returns. Undo does not lead back from the first. */
  startFrom(scenario: Uint8Array, isFirst: boolean): void;
  /** `scenario`, or else the one on show, with these fields changed. */
  merged(fields: Uint8Array, scenario: Uint8Array | undefined): string;
  /** Opens a scenario that `merged` gave. */
  carryOn(scenario: Uint8Array): void;
  free(): void;
}

/** What a widget is opened on. */
export interface Opening {
  container: HTMLElement;
  lang: string;
  isFigure: boolean;
  adopt: (css: string) => void;
  preset: string | undefined;
  scenario: Uint8Array | undefined;
  /** The reader's work from before a reload. Reset and Undo still lead to the preset or scenario. */
  resumed: { scenario: string; isPrivate: boolean } | undefined;
  onWork: (slot?: number, title?: string) => void;
  onChange: () => void;
}

export interface Bundle {
  default(): Promise<unknown>;
  /** Fetches whatever else `mount` needs to read this scenario. */
  prepare?(scenario: Uint8Array, lang: string): Promise<void>;
  mount(opening: Opening): Mounted;
}

// A second `init()` while the first is running would swap the instance, so all share one promise.
const bundles = new Map<string, Promise<Bundle>>();

/** A widget starts a crate of web/lazy with this too, which it imports from `./late.js`. */
export function loadBundle(name: string): Promise<Bundle> {
  const bundle = bundles.get(name) ?? start(name);
  bundles.set(name, bundle);
  bundle.catch(() => bundles.delete(name));
  return bundle;
}

async function start(name: string): Promise<Bundle> {
  try {
    const bundle = (await modules[name]?.()) as Bundle;
    await bundle.default();
    return bundle;
  } catch (error) {
    throw /Content.Security.Policy|CSP/i.test(String(error))
      ? new Failure(
          "This page’s Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
          "이 페이지의 콘텐츠 보안 정책이 WebAssembly를 막고 있습니다. script-src에 'wasm-unsafe-eval'을 추가하세요.",
        )
      : Failure.toLoad(`${name}.js`, error);
  }
}
