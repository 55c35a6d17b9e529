import tokens from "../ui/tokens.css";
import { loadBundle, type Mounted } from "./bundle.ts";
import { describe } from "./failure.ts";
import frame from "./frame.css";
import { scenarioOf } from "./scenario.ts";

const frameSheet = new CSSStyleSheet();
frameSheet.replaceSync(frame + tokens);

const connected = new Set<WidgetElement>();
new MutationObserver(() => {
  for (const element of connected) element.followLanguage();
}).observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });

/** Loads a widget's bundle and gives it a shadow root to live in. */
export class WidgetElement extends HTMLElement {
  static readonly observedAttributes = ["preset", "src", "state", "lang"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #container = document.createElement("div");
  readonly #bundle: string;
  #mounted: Mounted | undefined;
  /** Counts starts and stops, so that a slow start can tell that it was overtaken. */
  #turn = 0;
  /** Set through the `scenario` property. It wins over the attributes until one of them changes. */
  #given: Uint8Array | undefined;
  #hasWork = false;

  constructor(bundle: string, height: number) {
    super();
    this.#bundle = bundle;
    this.#container.className = "palimpsest";
    this.#container.style.setProperty("--height", `${String(height)}px`);
    this.#root.append(this.#container);
  }

  connectedCallback(): void {
    this.followLanguage();
    if (connected.has(this)) return;
    connected.add(this);
    void this.#start();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its state.
    queueMicrotask(() => {
      if (!this.isConnected && connected.delete(this)) this.#stop();
    });
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after || !connected.has(this)) return;
    if (name === "lang") this.followLanguage();
    else this.scenario = undefined;
  }

  /** The reader's own work, as JSON text. Undefined while an example is on show. */
  get scenario(): string | undefined {
    return this.#mounted?.scenario();
  }

  set scenario(text: string | undefined) {
    this.#given = typeof text === "string" ? new TextEncoder().encode(text) : undefined;
    if (connected.has(this)) void this.#start();
  }

  followLanguage(): void {
    const lang = (this.closest("[lang]") ?? document.documentElement).getAttribute("lang") ?? "";
    this.#container.lang = /^ko\b/i.test(lang) ? "ko" : "en";
    this.#mounted?.setLang(this.#container.lang);
  }

  async #start(): Promise<void> {
    this.#stop();
    const turn = this.#turn;
    try {
      const [bundle, scenario] = await Promise.all([loadBundle(this.#bundle), this.#given ?? scenarioOf(this)]);
      if (turn !== this.#turn) return;
      const preset = this.getAttribute("preset") ?? "";
      const name = this.localName.replace("palimpsest-", "");
      this.#mounted = bundle.mount(name, this.#container, this.#container.lang, preset || undefined, scenario, (slot, title) => {
        const detail = slot === undefined ? null : { slot, title };
        if (detail ?? this.#hasWork) this.dispatchEvent(new CustomEvent("palimpsest-change", { bubbles: true, detail }));
        this.#hasWork = detail !== null;
      });
      this.dataset.state = "ready";
    } catch (error) {
      if (turn !== this.#turn) return;
      this.#container.role = "alert";
      this.#container.textContent = `${this.localName}: ${describe(error, this.#container.lang)}`;
      this.dataset.state = "error";
    }
  }

  #stop(): void {
    this.#turn += 1;
    this.#mounted?.free();
    this.#mounted = undefined;
    this.#container.replaceChildren();
    this.#container.role = null;
    this.#root.adoptedStyleSheets = [frameSheet];
    this.dataset.state = "loading";
  }
}
