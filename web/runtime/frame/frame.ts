// One widget as a page, for an iframe: `frame.html?lang=ko&preset=n1#/stepper`, or `#/stepper/STATE`.

import { ASK_HEIGHT, HEIGHT } from "./messages.ts";

const settings = new URLSearchParams(location.search);
const main = document.querySelector("main") ?? document.body;
document.documentElement.lang = /^ko\b/i.test(settings.get("lang") ?? navigator.language) ? "ko" : "en";

function show(): void {
  const [, name = "", state = ""] = /^#\/([^/]*)\/?(.*)$/.exec(location.hash) ?? [];
  const names = WIDGETS.map((widget) => widget.name);
  if (!names.includes(name)) {
    const lead = document.documentElement.lang === "ko" ? "주소 끝에 #/grid처럼 위젯 이름을 붙이세요" : "End the address with a widget’s name, as in #/grid";
    main.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent: `${lead}: ${names.join(", ")}.` }));
    return;
  }
  const widget = document.createElement(`palimpsest-${name}`);
  const given = ["preset", "src", "theme", "hide", "show", "layout", "heights"].map((key) => [key, settings.get(key)] as const);
  // The iframe itself is what loads lazily.
  for (const [key, value] of [...given, ["state", state], ["loading", "eager"]] as const) if (value) widget.setAttribute(key, value);
  main.replaceChildren(widget);
}

show();
addEventListener("hashchange", show);

if (settings.get("height") === "auto") {
  const report = (): void => {
    parent.postMessage({ subject: HEIGHT, height: Math.ceil(main.getBoundingClientRect().height) }, "*");
  };
  new ResizeObserver(report).observe(main);
  addEventListener("message", ({ data }) => {
    if (data === ASK_HEIGHT) report();
  });
}
