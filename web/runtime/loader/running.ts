// A widget that has started, with what the loader adds to it: Share, a figure's footer, and an author's cases.

import modules from "palimpsest-modules";
import type * as Article from "../article/article.ts";
import { loadBundle, type Bundle, type Mounted, type Opening } from "./bundle.ts";
import { bytesOf } from "./bytes.ts";
import type { WidgetElement } from "./element.ts";
import { Failure } from "./failure.ts";
import { scenarioOf } from "./scenario.ts";
import { ShareButton } from "./share-button.ts";
import { sheetOf } from "./styles.ts";

export interface Request extends Pick<Opening, "container" | "onWork" | "onChange"> {
  element: WidgetElement;
  name: string;
  /** What was set through the `scenario` property. */
  given: string | undefined;
}

/** What Share, the footer and the cases know of a widget. */
export interface Shown {
  name: string;
  container: HTMLElement;
  mounted: Mounted;
  adopt: (css: string) => void;
}

/** Only these need web/runtime/article to read them. */
const AUTHORED = /"cases"\s*:\s*\[|"\$schema"\s*:/;
const TRANSITION_MS = 400;

const isFigure = (element: Element): boolean => element.getAttribute("layout") === "figure";

async function loadArticle(): Promise<typeof Article> {
  try {
    return (await modules.article?.()) as typeof Article;
  } catch (error) {
    throw Failure.toLoad("article.js", error);
  }
}

export class Running {
  readonly mounted: Mounted;
  readonly #element: Element;
  readonly #bundle: Bundle;
  readonly #shown: Shown;
  readonly #share: ShareButton;
  readonly #cases: Article.Cases | undefined;
  #footer: Article.Footer | undefined;
  #isFreed = false;

  /** Fetches all that the widget needs. The function that it returns starts it. */
  static async prepare(request: Request): Promise<() => Running> {
    const { element, name, container, given } = request;
    const reading = given === undefined ? scenarioOf(element, container.lang) : bytesOf(given);
    const [bundle, bytes, forFigure] = await Promise.all([loadBundle(`palimpsest-${name}-widget`), reading, isFigure(element) ? loadArticle() : undefined]);
    const text = new TextDecoder().decode(bytes);
    const article = AUTHORED.test(text) ? await loadArticle() : forFigure;
    const { scenario, cases } = (AUTHORED.test(text) ? article?.readAuthored(text) : undefined) ?? { scenario: bytes, cases: [] };
    const needed = [scenario, element.resumed && bytesOf(element.resumed.scenario), ...cases.map((it) => it.scenario)];
    for (const each of needed) if (each) await bundle.prepare?.(each, container.lang);
    return () => new Running(request, bundle, scenario, cases, article);
  }

  private constructor({ element, name, container, onWork, onChange }: Request, bundle: Bundle, scenario: Uint8Array | undefined, cases: Article.Case[], article?: typeof Article) {
    const root = container.getRootNode() as ShadowRoot;
    const adopt = (css: string): void => {
      root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, sheetOf(css)])];
    };
    const changed = (): void => {
      this.#refresh();
      onChange();
    };
    const preset = element.getAttribute("preset") ?? "";
    [this.#element, this.#bundle] = [element, bundle];
    this.mounted = bundle.mount({ container, lang: container.lang, isFigure: isFigure(element), adopt, preset: preset || undefined, scenario, resumed: element.resumed, onWork, onChange: changed });
    this.#shown = { name, container, mounted: this.mounted, adopt };
    try {
      this.#cases = article && cases.length > 0 ? new article.Cases(this.#shown, cases) : undefined;
    } catch (error) {
      this.mounted.free();
      throw error;
    }
    this.#share = new ShareButton(this.#shown);
    if (article && isFigure(element)) this.#footer = new article.Footer(this.#shown);
  }

  followLanguage(): void {
    this.mounted.setLang(this.#shown.container.lang);
    this.#refresh();
  }

  async followLayout(): Promise<void> {
    this.mounted.setFigure(isFigure(this.#element));
    if (!isFigure(this.#element)) return;
    const { Footer } = await loadArticle();
    if (!this.#isFreed) this.#footer ??= new Footer(this.#shown);
  }

  /** Takes effect at once, unless the new scenario needs another bundle. */
  async update(given: object | string): Promise<void> {
    const { case: wanted, ...fields } = (typeof given === "string" ? JSON.parse(given) : given) as Record<string, unknown>;
    const { container } = this.#shown;
    if (wanted !== undefined && !this.#cases) throw new Error("This widget was given no cases.");
    const chosen = wanted === undefined ? undefined : this.#cases?.find(wanted);
    const scenario = bytesOf(this.mounted.merged(bytesOf(JSON.stringify(fields)), chosen?.scenario));
    try {
      this.mounted.check(scenario);
    } catch {
      await this.#bundle.prepare?.(scenario, container.lang);
      if (this.#isFreed) return;
      this.mounted.check(scenario);
    }
    if (chosen) this.#cases?.choose(chosen);
    if (Object.keys(fields).length > 0) this.mounted.carryOn(scenario);
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    // See `.is-updating` in controls.css.
    container.classList.add("is-updating");
    setTimeout(() => {
      container.classList.remove("is-updating");
    }, TRANSITION_MS);
  }

  free(): void {
    this.#isFreed = true;
    this.#share.close();
    this.#footer?.close();
    this.mounted.free();
  }

  #refresh(): void {
    this.#share.refresh();
    this.#footer?.refresh();
    this.#cases?.refresh();
  }
}
