// Under a figure: Reset, and a link that opens the same state in the playground.

import type { Shown } from "../loader/running.ts";
import { siteAddress } from "../loader/site.ts";
import { encodeState } from "../loader/state.ts";
import { make } from "../share/controls.ts";
import { link } from "../share/snippets.ts";
import css from "./article.css";

const WORDS = { en: ["Reset", "Open in the playground"], ko: ["처음으로", "플레이그라운드에서 열기"] };

export class Footer {
  readonly #widget: Shown;
  readonly #reset = make("button", { type: "button", className: "quiet" });
  readonly #link = make("a", { target: "_blank", rel: "noopener" });
  /** Counts addresses, so that a slow one can tell that it was overtaken. */
  #turn = 0;

  constructor(widget: Shown) {
    this.#widget = widget;
    this.#reset.onclick = () => { widget.mounted.reset(); };
    const bar = make("div", { className: "figure-footer" }, this.#reset, this.#link);
    bar.part = "link";
    bar.dataset.noFigure = "";
    widget.adopt(css);
    widget.container.append(bar);
    this.refresh();
  }

  refresh(): void {
    const { container, mounted } = this.#widget;
    [this.#reset.textContent = "", this.#link.textContent = ""] = WORDS[container.lang === "ko" ? "ko" : "en"];
    this.#reset.ariaDisabled = String(!mounted.isChanged());
    void this.#address((this.#turn += 1));
  }

  close(): void {
    this.#turn += 1;
  }

  /** There is no link to a site that is not known, or for a state that is too large for one. */
  async #address(turn: number): Promise<void> {
    const { name, container, mounted } = this.#widget;
    const [site, state] = [siteAddress(), await encodeState(mounted.scenario()).catch(() => undefined)];
    if (turn !== this.#turn) return;
    this.#link.hidden = !(site && state);
    if (site && state) this.#link.href = link({ site, name, state, lang: container.lang });
  }
}
