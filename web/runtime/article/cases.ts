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
  /** The cases that have been on show, by what the widget saves of them. */
  readonly #saved = new Map<string, Case>();
  #chosen: Case | undefined;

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
    this.#buttons = cases.map((it) => make("button", { type: "button", onclick: () => { this.choose(it); } }));
    this.#row.append(...this.#buttons);
    this.#menu.append(...cases.map(() => make("option", {})));
    this.#menu.onchange = () => { this.choose(this.find(this.#menu.selectedIndex)); };
    const picker = make("div", { className: "picker" }, this.#row, this.#menu);
    picker.dataset.noFigure = "";
    [picker.part, this.#source.part] = ["examples", "credit"];
    this.#source.dataset.figureCaption = "";
    widget.adopt(css);
    widget.container.prepend(make("div", { className: "cases" }, picker, this.#source));
    new ResizeObserver(() => { this.#fit(); }).observe(picker);
    this.choose(this.find(0));
  }

  /** By its position from 0, or by its label in either language. */
  find(wanted: unknown): Case {
    const found = this.#cases.find(({ label }, at) => [at, inLanguage(label, "en"), inLanguage(label, "ko")].includes(wanted as string));
    if (!found) throw new Error(`There is no case ${JSON.stringify(wanted)}. Use a position from 0, or one of: ${this.#cases.map(({ label }) => inLanguage(label, "en")).join(", ")}.`);
    return found;
  }

  choose(chosen: Case): void {
    this.#widget.mounted.startFrom(chosen.scenario, !this.#chosen);
    this.#saved.set(this.#widget.mounted.scenario(), (this.#chosen = chosen));
    this.refresh();
  }

  refresh(): void {
    const { mounted, container: { lang } } = this.#widget;
    // Undo may have led back to another case.
    const reached = this.#saved.get(mounted.scenario());
    if (reached && reached !== this.#chosen) {
      this.choose(reached);
      return;
    }
    for (const [at, each] of this.#cases.entries()) {
      const [text, isChosen] = [inLanguage(each.label, lang), each === this.#chosen];
      Object.assign(this.#buttons[at] ?? {}, { textContent: text, ariaPressed: String(isChosen) });
      Object.assign(this.#menu.options[at] ?? {}, { text, selected: isChosen });
    }
    this.#row.ariaLabel = this.#menu.ariaLabel = inLanguage(LABEL, lang);
    const source = inLanguage(this.#chosen?.source ?? "", lang);
    // What the reader has changed is no longer what the source said.
    this.#source.title = this.#source.textContent = source && mounted.isChanged() ? inLanguage({ en: `Changed from: ${source}`, ko: `바꾸기 전 출처: ${source}` }, lang) : source;
    this.#fit();
  }

  #fit(): void {
    this.#row.classList.toggle("is-crowded", this.#row.scrollWidth > this.#row.clientWidth);
  }
}
