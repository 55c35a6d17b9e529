// The Share menu: a link, both snippets, and the figure or the scenario as a file.

import { describe } from "../loader/failure.ts";
import type { Shown } from "../loader/running.ts";
import { siteAddress } from "../loader/site.ts";
import { encodeState } from "../loader/state.ts";
import { copyable, download, make, warning } from "./controls.ts";
import { heightsOf, type Settings } from "./copies.ts";
import { Embedding } from "./embedding.ts";
import { figureOf } from "./figure/compose.ts";
import { toPng, toSvg } from "./figure/write.ts";
import css from "./menu.css";
import * as snippets from "./snippets.ts";
import { WORDS } from "./words.ts";

/** Longer addresses are cut by common mail and chat programs. */
const SAFE_LINK = 8000;
const SETTLE_MS = 200;
/** The width that an iframe is taken to have, and what its page adds to the widget's height. */
const [COLUMN, FRAME_MARGIN] = [720, 8];

export class Menu {
  readonly #widget: Shown;
  readonly #panel: HTMLElement;
  readonly #embedding: Embedding;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts drawings, so that a slow one can tell that it was overtaken. */
  #turn = 0;
  #fitsHeight = true;

  constructor(widget: Shown, panel: HTMLElement) {
    [this.#widget, this.#panel] = [widget, panel];
    this.#embedding = new Embedding(widget);
    widget.adopt(css);
    void this.#draw(false);
  }

  /** Consent was for the state as it was, so it is asked for again. */
  refresh(): void {
    this.close();
    // Until then, what is on show is out of date and must not be copied.
    this.#panel.inert = true;
    this.#timer = setTimeout(() => void this.#draw(false), SETTLE_MS);
  }

  close(): void {
    this.#turn += 1;
    this.#panel.inert = false;
    clearTimeout(this.#timer);
  }

  get #lang(): "en" | "ko" {
    return this.#widget.container.lang === "ko" ? "ko" : "en";
  }

  get #caption(): { question: string; credit: string; parts: Record<string, string> } | undefined {
    return CAPTIONS[this.#widget.name]?.[this.#lang];
  }

  async #draw(hasConsent: boolean): Promise<void> {
    const turn = (this.#turn += 1);
    const links = await this.#links(hasConsent);
    if (turn !== this.#turn) return;
    this.#panel.replaceChildren(make("div", { className: "panel stack" }, ...links, ...this.#files()));
    this.#panel.inert = false;
    if (hasConsent) this.#panel.querySelector<HTMLElement>("textarea, button")?.focus();
  }

  async #links(hasConsent: boolean): Promise<HTMLElement[]> {
    const { name, mounted } = this.#widget;
    const [lang, words, site] = [this.#lang, WORDS[this.#lang], siteAddress()];
    if (!site) return [warning(words.noSite)];
    if (mounted.isPrivate() && !hasConsent) {
      return [warning(words.isPrivate), make("div", { className: "row" }, make("button", { onclick: () => void this.#draw(true) }, words.confirm))];
    }
    let state: string;
    try {
      state = await encodeState(mounted.scenario());
    } catch (error) {
      return [warning(`${describe(error, lang)} ${words.tooLong}`)];
    }
    const warnings = [snippets.isLoopback(site) && words.loopback, state.length > SAFE_LINK && words.long].filter((text) => text !== false);
    const subject = { site, name, lang, state, title: this.#caption?.question ?? name };
    return [...warnings.map(warning), copyable(words.link, snippets.link(subject), words)[0], ...(await this.#snippets(subject))];
  }

  async #snippets(shared: Omit<snippets.Subject, "height" | "settings">): Promise<HTMLElement[]> {
    const words = WORDS[this.#lang];
    const [[elementRow, showElement], [frameRow, showFrame]] = [copyable(words.element, "", words), copyable(words.iframe, "", words)];
    const tick = make("input", { type: "checkbox", checked: this.#fitsHeight });
    let fillings = 0;
    const fill = async (): Promise<void> => {
      const [filling, { settings }] = [(fillings += 1), this.#embedding];
      // What cannot be copied yet is not left on show as if it could.
      for (const show of [showElement, showFrame]) show("\n");
      const subject = { ...shared, ...(await this.#room(settings, shared.state.length <= SAFE_LINK)) };
      if (filling !== fillings) return;
      showElement(snippets.element(subject));
      tick.onchange = () => { showFrame(snippets.iframe(subject, (this.#fitsHeight = tick.checked))); };
      showFrame(snippets.iframe(subject, (this.#fitsHeight = tick.checked)));
    };
    await fill();
    const controls = this.#embedding.controls(words, this.#caption?.parts ?? {}, () => void fill());
    return [controls, elementRow, frameRow, make("label", { className: "tick" }, tick, words.fitsHeight)];
  }

  /** A copy of a large scenario would take long to start, so its room is left to the loader. */
  async #room(settings: Settings, isSmall: boolean): Promise<Pick<snippets.Subject, "height" | "settings">> {
    if (!isSmall) return { settings, height: this.#widget.container.offsetHeight - this.#panel.offsetHeight + FRAME_MARGIN };
    const measured = await heightsOf(this.#widget, settings);
    if (settings.layout) return { settings, height: Math.max(...measured.values()) + FRAME_MARGIN };
    const heights = [...measured].map((pair) => pair.join(":")).join(" ");
    return { settings: { ...settings, heights }, height: (measured.get(COLUMN) ?? 0) + FRAME_MARGIN };
  }

  #files(): HTMLElement[] {
    const { name, container, mounted } = this.#widget;
    const words = WORDS[this.#lang];
    const credit = `Palimpsest. ${this.#caption?.credit ?? ""}`;
    const fault = make("p", { className: "alert", role: "alert", hidden: true });
    const saver = (text: string, extension: string, file: () => Blob | Promise<Blob>): HTMLElement => {
      const onclick = async (): Promise<void> => {
        try {
          download(`palimpsest-${name}.${extension}`, await file());
          fault.hidden = true;
        } catch (error) {
          Object.assign(fault, { hidden: false, textContent: `${words.failed}: ${describe(error, this.#lang)}` });
        }
      };
      return make("button", { onclick }, text);
    };
    const buttons = [
      saver(words.svg, "svg", () => toSvg(figureOf(container, credit))),
      saver(words.png, "png", () => toPng(figureOf(container, credit))),
      saver(words.scenario, "json", () => new Blob([mounted.scenario()], { type: "application/json" })),
    ];
    return [make("div", { className: "row" }, ...buttons), fault];
  }
}
