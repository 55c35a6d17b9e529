import tokens from "../../ui/tokens.css";
import { loadBundle, type Mounted, type Opening } from "./bundle.ts";
import { describe } from "./failure.ts";
import frame from "./frame.css";
import { bytesOf, scenarioOf } from "./scenario.ts";
import { ShareButton } from "./share-button.ts";

const REFLECTED = ["preset", "src", "state", "theme", "hide", "loading"];

const frameSheet = new CSSStyleSheet();
frameSheet.replaceSync(frame + tokens);

const connected = new Set<WidgetElement>();
new MutationObserver(() => {
  for (const element of connected) element.followLanguage();
}).observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });

/** Loads a widget's bundle as it nears the viewport, and gives it a shadow root to live in. */
export class WidgetElement extends HTMLElement {
  static readonly observedAttributes = ["preset", "src", "state", "lang", "loading"];

  static {
    for (const name of REFLECTED) {
      Object.defineProperty(this.prototype, name, {
        get(this: HTMLElement) {
          return this.getAttribute(name) ?? "";
        },
        set(this: HTMLElement, value: string | null | undefined) {
          if (value) this.setAttribute(name, value);
          else this.removeAttribute(name);
        },
      });
    }
  }

  /** Set by the playground before the widget starts. It is not public. */
  declare resumed: Opening["resumed"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #container = document.createElement("div");
  readonly #bundle: string;
  readonly #nearness = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#wake();
    },
    { rootMargin: "100%" },
  );
  #mounted: Mounted | undefined;
  #share: ShareButton | undefined;
  /** Counts starts and stops, so that a slow start can tell that it was overtaken. */
  #turn = 0;
  /** Set through the `scenario` property. It wins over the attributes until one of them changes. */
  #given: string | undefined;
  #isAwake = false;
  #hasWork = false;

  constructor(bundle: string, heights: readonly number[]) {
    super();
    this.#bundle = bundle;
    this.#container.className = "palimpsest";
    for (const [at, height] of heights.entries()) this.#container.style.setProperty(`--height-${String(at)}`, `${String(height)}px`);
    this.#root.append(this.#container);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined would hide ours.
    for (const name of [...REFLECTED, "scenario"].filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.followLanguage();
    if (connected.has(this)) return;
    connected.add(this);
    this.#stop();
    if (this.getAttribute("loading") === "eager") this.#wake();
    else this.#nearness.observe(this);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its state.
    queueMicrotask(() => {
      if (this.isConnected || !connected.delete(this)) return;
      this.#nearness.disconnect();
      this.#isAwake = false;
      this.#stop();
    });
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after || !connected.has(this)) return;
    if (name === "lang") this.followLanguage();
    else if (name !== "loading") this.scenario = undefined;
    else if (after === "eager") this.#wake();
  }

  /** The whole state, as JSON text. */
  get scenario(): string | undefined {
    return this.#mounted?.scenario() ?? this.#given;
  }

  set scenario(value: string | object | null | undefined) {
    this.#given = value && typeof value === "object" ? JSON.stringify(value) : (value ?? undefined);
    if (this.#isAwake) void this.#start();
  }

  /** For the playground, which gives it back in `resumed`. It is not public. */
  get isPrivate(): boolean {
    return this.#mounted?.isPrivate() ?? false;
  }

  followLanguage(): void {
    this.#container.lang = /^ko\b/i.test(languageOf(this)) ? "ko" : "en";
    this.#mounted?.setLang(this.#container.lang);
    this.#share?.refresh();
  }

  #wake(): void {
    this.#nearness.disconnect();
    if (this.#isAwake || !connected.has(this)) return;
    this.#isAwake = true;
    void this.#start();
  }

  async #start(): Promise<void> {
    this.#stop();
    const turn = this.#turn;
    try {
      const [bundle, scenario] = await Promise.all([loadBundle(this.#bundle), this.#given === undefined ? scenarioOf(this, this.#container.lang) : bytesOf(this.#given)]);
      for (const bytes of [scenario, this.resumed && bytesOf(this.resumed.scenario)]) if (bytes) await bundle.prepare?.(bytes, this.#container.lang);
      if (turn !== this.#turn) return;
      const preset = this.getAttribute("preset") ?? "";
      const name = this.localName.replace("palimpsest-", "");
      const onWork = (slot?: number, title?: string): void => {
        // For the playground's saved work. It is not public.
        if (slot !== undefined || this.#hasWork) this.#fire("work", slot === undefined ? null : { slot, title });
        this.#hasWork = slot !== undefined;
      };
      const onChange = (): void => {
        this.#share?.refresh();
        this.#fire("change");
      };
      this.#mounted = bundle.mount({ container: this.#container, lang: this.#container.lang, preset: preset || undefined, scenario, resumed: this.resumed, onWork, onChange });
      this.resumed = undefined;
      this.#share = new ShareButton({ name, container: this.#container, mounted: this.#mounted });
      this.dataset.state = "ready";
      this.#fire("ready");
    } catch (error) {
      if (turn !== this.#turn) return;
      const message = `${this.localName}: ${describe(error, this.#container.lang)}`;
      this.#container.role = "alert";
      this.#container.textContent = message;
      this.dataset.state = "error";
      this.#fire("error", { message });
    }
  }

  #stop(): void {
    this.#turn += 1;
    this.#share?.close();
    this.#mounted?.free();
    this.#mounted = this.#share = undefined;
    this.#container.replaceChildren();
    this.#container.role = null;
    this.#root.adoptedStyleSheets = [frameSheet];
    this.dataset.state = "loading";
  }

  /** Later, so that a listener which sets a property never does so in the middle of a call into wasm. */
  #fire(type: string, detail: object | null = null): void {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(`palimpsest-${type}`, { bubbles: true, composed: true, detail })));
  }
}

/** Looks beyond any shadow roots of the host's own. */
function languageOf(element: Element): string {
  const root = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageOf(root.host) : "");
}
