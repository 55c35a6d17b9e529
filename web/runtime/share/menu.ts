// The Share menu: a link, both snippets, and the figure or the scenario as a file.

import { describe } from "../loader/failure.ts";
import type { Shown } from "../loader/running.ts";
import { siteAddress } from "../loader/site.ts";
import { encodeState } from "../loader/state.ts";
import { copyable, download, make, warning } from "./controls.ts";
import { figureOf } from "./figure/compose.ts";
import { toPng, toSvg } from "./figure/write.ts";
import css from "./menu.css";
import * as snippets from "./snippets.ts";
import { WORDS } from "./words.ts";

/** Longer addresses are cut by common mail and chat programs. */
const SAFE_LINK = 8000;
const SETTLE_MS = 200;

export class Menu {
  readonly #widget: Shown;
  readonly #panel: HTMLElement;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts drawings, so that a slow one can tell that it was overtaken. */
  #turn = 0;
  #fitsHeight = true;

  constructor(widget: Shown, panel: HTMLElement) {
    [this.#widget, this.#panel] = [widget, panel];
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

  get #caption(): { question: string; credit: string } | undefined {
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
    const { name, container, mounted } = this.#widget;
    const [lang, words, site] = [this.#lang, WORDS[this.#lang], siteAddress()];
    if (!site) return [warning(words.noSite)];
    if (mounted.isPrivate() && !hasConsent) {
      return [warning(words.isPrivate), make("div", { className: "row" }, make("button", { onclick: () => void this.#draw(true) }, words.confirm))];
    }
    const height = Math.ceil(container.offsetHeight - this.#panel.offsetHeight) + 8;
    let subject: snippets.Subject;
    try {
      subject = { site, name, lang, height, state: await encodeState(mounted.scenario()), title: this.#caption?.question ?? name };
    } catch (error) {
      return [warning(`${describe(error, lang)} ${words.tooLong}`)];
    }
    const [frameRow, showFrame] = copyable(words.iframe, snippets.iframe(subject, this.#fitsHeight), words);
    const tick = make("input", { type: "checkbox", checked: this.#fitsHeight });
    tick.onchange = () => {
      this.#fitsHeight = tick.checked;
      showFrame(snippets.iframe(subject, tick.checked));
    };
    return [
      ...[snippets.isLoopback(site) && words.loopback, subject.state.length > SAFE_LINK && words.long].filter((text) => text !== false).map(warning),
      copyable(words.link, snippets.link(subject), words)[0],
      copyable(words.element, snippets.element(subject), words)[0],
      frameRow,
      make("label", { className: "tick" }, tick, words.fitsHeight),
    ];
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
