// The Share button. Its menu is web/runtime/share, which is loaded when it is first pressed.

import modules from "palimpsest-modules";
import type * as Share from "../share/menu.ts";
import { Failure, describe } from "./failure.ts";
import type { Shown } from "./running.ts";

export class ShareButton {
  readonly #widget: Shown;
  readonly #button = document.createElement("button");
  readonly #panel = document.createElement("div");
  #menu: Share.Menu | undefined;

  constructor(widget: Shown) {
    this.#widget = widget;
    this.#button.className = "quiet";
    this.#button.onclick = () => {
      if (this.#button.ariaExpanded === "true") this.close();
      else void this.#open();
    };
    const bar = document.createElement("div");
    bar.className = bar.part = "share";
    bar.append(this.#button, this.#panel);
    bar.onkeydown = ({ key }) => {
      if (key !== "Escape" || this.#button.ariaExpanded !== "true") return;
      this.close();
      this.#button.focus();
    };
    widget.container.append(bar);
    this.close();
    this.refresh();
  }

  refresh(): void {
    this.#button.textContent = this.#widget.container.lang === "ko" ? "공유" : "Share";
    this.#menu?.refresh();
  }

  close(): void {
    this.#button.ariaExpanded = "false";
    this.#menu?.close();
    this.#menu = undefined;
    this.#panel.replaceChildren();
    this.#panel.role = null;
  }

  async #open(): Promise<void> {
    this.#button.ariaExpanded = "true";
    try {
      const { Menu } = (await modules.share?.()) as typeof Share;
      if (this.#button.ariaExpanded === "true") this.#menu ??= new Menu(this.#widget, this.#panel);
    } catch (error) {
      this.#panel.role = "alert";
      this.#panel.textContent = describe(Failure.toLoad("share.js", error), this.#widget.container.lang);
    }
  }
}
