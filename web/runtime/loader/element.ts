import tokens from "../../ui/tokens.css";
import type { Opening } from "./bundle.ts";
import { describe } from "./failure.ts";
import frame from "./frame.css";
import { checkChoice, choiceOf, choiceStyles } from "./parts.ts";
import { figureRoom, fullRoom, loosen, type Widget } from "./room.ts";
import { Running, type Request } from "./running.ts";
import { sheetOf } from "./styles.ts";

const REFLECTED = ["preset", "src", "state", "theme", "hide", "show", "layout", "heights", "loading"];
const ARRANGING = ["hide", "show", "layout", "heights"];

const connected = new Set<WidgetElement>();
new MutationObserver(() => {
  for (const element of connected) element.followLanguage();
}).observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });

/** Loads a widget's bundle as it nears the viewport, and gives it a shadow root to live in. */
export class WidgetElement extends HTMLElement {
  static readonly observedAttributes = ["preset", "src", "state", "lang", "loading", ...ARRANGING];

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
  readonly #widget: Widget;
  readonly #nearness = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#wake();
    },
    { rootMargin: "100%" },
  );
  #running: Running | undefined;
  #starting: Promise<void> | undefined;
  /** Counts starts and stops, so that a slow start can tell that it was overtaken. */
  #turn = 0;
  /** Set through the `scenario` property. It wins over the attributes until one of them changes. */
  #given: string | undefined;
  #isAwake = false;
  #hasWork = false;

  constructor(widget: Widget) {
    super();
    this.#widget = widget;
    this.#container.part = "frame";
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
    else if (ARRANGING.includes(name)) this.#rearrange();
    else if (name !== "loading") this.scenario = undefined;
    else if (after === "eager") this.#wake();
  }

  /** The whole state, as JSON text. */
  get scenario(): string | undefined {
    return this.#running?.mounted.scenario() ?? this.#given;
  }

  set scenario(value: string | object | null | undefined) {
    this.#given = value && typeof value === "object" ? JSON.stringify(value) : (value ?? undefined);
    if (this.#isAwake) this.#starting = this.#start();
    else this.#arrange();
  }

  /** Changes these fields of the scenario, once the widget has started. If it cannot, nothing changes. */
  async update(fields: object | string): Promise<void> {
    this.#wake();
    // It may be started anew while it starts.
    for (let awaited; !this.#running && awaited !== this.#starting; await awaited) awaited = this.#starting;
    if (!this.#running) throw new Error(this.#container.textContent || `${this.localName} is not in a page.`);
    await this.#running.update(fields);
  }

  /** For the playground, which gives it back in `resumed`. It is not public. */
  get isPrivate(): boolean {
    return this.#running?.mounted.isPrivate() ?? false;
  }

  followLanguage(): void {
    this.#container.lang = /^ko\b/i.test(languageOf(this)) ? "ko" : "en";
    this.#running?.followLanguage();
  }

  #wake(): void {
    this.#nearness.disconnect();
    if (this.#isAwake || !connected.has(this)) return;
    this.#isAwake = true;
    this.#starting = this.#start();
  }

  #arrange(): void {
    const choice = choiceOf(this);
    const mayHaveCases = (this.#given ?? this.querySelector("script")?.text ?? "").includes('"cases"') || this.hasAttribute("src");
    const [preset, heights] = [this.getAttribute("preset") ?? "", this.getAttribute("heights") ?? ""];
    const room = this.getAttribute("layout") === "figure" ? figureRoom(this.#widget, choice, mayHaveCases) : fullRoom(this.#widget, choice, preset, heights);
    this.#root.adoptedStyleSheets = [sheetOf(frame + tokens), sheetOf(choiceStyles(choice) + room), ...this.#root.adoptedStyleSheets.slice(2)];
  }

  /** Keeps the reader's work, unless there is none yet. */
  #rearrange(): void {
    this.#arrange();
    if (this.#running) void this.#running.followLayout().then(this.#loosen);
    else if (this.#isAwake) this.#starting = this.#start();
  }

  /** A drawing takes its size once it has been measured. */
  readonly #loosen = (): void => {
    requestAnimationFrame(() => {
      if (this.#running) loosen(this.#container);
    });
  };

  async #start(): Promise<void> {
    this.#stop();
    const turn = this.#turn;
    const onWork = (slot?: number, title?: string): void => {
      // For the playground's saved work. It is not public.
      if (slot !== undefined || this.#hasWork) this.#fire("work", slot === undefined ? null : { slot, title });
      this.#hasWork = slot !== undefined;
    };
    const onChange = (): void => {
      this.#fire("change");
    };
    try {
      checkChoice(choiceOf(this), this.#widget.parts);
      const request: Request = { element: this, name: this.#widget.name, container: this.#container, given: this.#given, onWork, onChange };
      const start = await Running.prepare(request);
      if (turn !== this.#turn) return;
      this.#running = start();
      this.resumed = undefined;
      this.dataset.state = "ready";
      this.#fire("ready");
      this.#loosen();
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
    this.#running?.free();
    this.#running = undefined;
    this.#container.replaceChildren();
    this.#container.role = null;
    this.#container.className = "palimpsest";
    this.#root.adoptedStyleSheets = [];
    this.#arrange();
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
