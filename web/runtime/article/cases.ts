// An author's own examples, in place of the widget's menu.

import type { Shown } from "../loader/running.ts";
import { make } from "../share/controls.ts";
import css from "./article.css";
import { caseFailure, inLanguage, type Case } from "./authored.ts";

const LABEL = { en: "Example", ko: "예시" };

export class Cases {
  readonly #widget: Shown;
  readonly #cases: Case[];
  readonly #buttons: HTMLButtonElement[];
  readonly #row = make("div", { className: "segments", role: "group" });
  /** Takes the buttons' place in a figure that is too narrow for them. */
  readonly #menu = make("select", {});
  readonly #source = make("p", { className: "note" });
  /** By case: its saved form, in the language that was on show. */
  readonly #saved = new Map<string, number>();
  #chosen = 0;

  constructor(widget: Shown, cases: Case[]) {
    [this.#widget, this.#cases] = [widget, cases];
    for (const [at, { scenario }] of cases.entries()) {
      try {
        widget.mounted.check(scenario);
      } catch (error) {
        // The place would be one in our copy of the JSON, not in the author's.
        const cause = (error as Error).message.replace(/ at line 1 column \d+/, "");
        throw caseFailure(at, cause, cause);
      }
    }
    this.#buttons = cases.map((_, at) => make("button", { type: "button", onclick: () => { this.choose(at); } }));
    this.#row.append(...this.#buttons);
    this.#menu.append(...cases.map(() => make("option", {})));
    this.#menu.onchange = () => { this.choose(this.#menu.selectedIndex); };
    const picker = make("div", { className: "picker" }, this.#row, this.#menu);
    picker.dataset.noFigure = "";
    [picker.part, this.#source.part] = ["examples", "credit"];
    this.#source.dataset.figureCaption = "";
    widget.adopt(css);
    widget.container.prepend(make("div", { className: "cases" }, picker, this.#source));
    new ResizeObserver(() => { this.#fit(); }).observe(picker);
    widget.mounted.startFrom(cases[0]?.scenario ?? new Uint8Array(), true);
    this.#saved.set(widget.mounted.scenario(), 0);
    this.refresh();
  }

  /** By its position from 0, or by its label in either language. */
  choose(wanted: unknown): void {
    const at = this.#cases.findIndex(({ label }, position) => [position, inLanguage(label, "en"), inLanguage(label, "ko")].includes(wanted as string));
    const found = this.#cases[at];
    if (!found) throw new Error(`There is no case ${JSON.stringify(wanted)}. Use a position from 0, or one of: ${this.#cases.map(({ label }) => inLanguage(label, "en")).join(", ")}.`);
    this.#widget.mounted.startFrom(found.scenario, false);
    this.#saved.set(this.#widget.mounted.scenario(), (this.#chosen = at));
    this.refresh();
  }

  refresh(): void {
    const { mounted, container: { lang } } = this.#widget;
    // Undo may have led back to another case.
    const at = this.#saved.get(mounted.scenario());
    if (at !== undefined && at !== this.#chosen) {
      this.choose(at);
      return;
    }
    for (const [at, { label }] of this.#cases.entries()) {
      const text = inLanguage(label, lang);
      Object.assign(this.#buttons[at] ?? {}, { textContent: text, ariaPressed: String(at === this.#chosen) });
      Object.assign(this.#menu.options[at] ?? {}, { text, selected: at === this.#chosen });
    }
    this.#row.ariaLabel = this.#menu.ariaLabel = inLanguage(LABEL, lang);
    const source = inLanguage(this.#cases[this.#chosen]?.source ?? "", lang);
    // What the reader has changed is no longer what the source said.
    this.#source.title = this.#source.textContent = source && mounted.isChanged() ? inLanguage({ en: `Changed from: ${source}`, ko: `바꾸기 전 출처: ${source}` }, lang) : source;
    this.#fit();
  }

  #fit(): void {
    this.#row.classList.toggle("is-crowded", this.#row.scrollWidth > this.#row.clientWidth);
  }
}
