// Starts the playground's service worker, and says when everything is cached.

const READY = { en: "Ready offline.", ko: "오프라인에서도 쓸 수 있습니다." };
let isReady = false;

function say(): void {
  const line = document.getElementById("offline");
  const text = READY[document.documentElement.lang === "ko" ? "ko" : "en"];
  if (isReady && line && line.textContent !== text) line.textContent = text;
}

async function start(): Promise<void> {
  const isFirstVisit = !navigator.serviceWorker.controller;
  await navigator.serviceWorker.register("service-worker.js");
  // A worker becomes active only once it has cached every file.
  await navigator.serviceWorker.ready;
  isReady = true;
  // The worker's headers come with the next load. Where WebKit is the engine, they are ignored.
  if (isFirstVisit && !crossOriginIsolated && !("GestureEvent" in window)) document.documentElement.dataset.isolatedAfterReload = "";
  say();
  // The playground may draw its footer later than this.
  const observer = new MutationObserver(say);
  observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  observer.observe(document.body, { childList: true });
}

// After the page's own files, so as not to compete with them. Over plain HTTP there are no workers, and nothing is said.
addEventListener("load", () => void start().catch(() => undefined));

export {};
