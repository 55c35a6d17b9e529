// On the host page: gives each of our iframes the height that it reports.

import { ASK_HEIGHT, HEIGHT } from "./messages.ts";

const frames = (): HTMLIFrameElement[] => [...document.querySelectorAll<HTMLIFrameElement>('iframe[src*="/frame.html"][src*="height=auto"]')];

addEventListener("message", ({ source, data }: MessageEvent<{ subject?: unknown; height?: unknown } | null>) => {
  if (data?.subject !== HEIGHT || typeof data.height !== "number") return;
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  if (frame) Object.assign(frame.style, { height: `${String(data.height)}px`, boxSizing: "content-box" });
});

for (const frame of frames()) frame.contentWindow?.postMessage(ASK_HEIGHT, "*");
