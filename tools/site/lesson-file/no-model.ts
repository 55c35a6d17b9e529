// Stands in for web/runtime/model/model.ts in the lesson's file. Its status always says why there is no model.

import { status, watchers, type Watcher } from "../../../web/runtime/model/status.ts";

const WHY = {
  en: "This file has no language model, and connects to nothing. To try a real one, open this lesson on the Palimpsest site.",
  ko: "이 파일에는 언어 모델이 없고, 어디에도 연결하지 않습니다. 진짜 모델을 써 보려면 Palimpsest 사이트에서 이 레슨을 여세요.",
};

const why = (): string => WHY[document.documentElement.lang === "ko" ? "ko" : "en"];

function explain(): void {
  // web/views/model shows the detail of this fault word for word.
  for (const watcher of watchers) watcher({ ...status, fault: "said", faultDetail: why() });
}

new MutationObserver(explain).observe(document.documentElement, { attributeFilter: ["lang"] });

export function watch(watcher: Watcher): void {
  watchers.add(watcher);
  explain();
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher);
}

const refuse = (): Promise<never> => Promise.reject(new Error(why()));

export { explain as load, explain as unload, explain as keep, explain as forget, refuse as complete, refuse as chanceOfA };
export const playground = (): string => "";
