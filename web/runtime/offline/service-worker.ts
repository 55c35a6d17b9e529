// Caches the whole playground at one visit. The network comes first, so a reload always gets the
// newest release; the cache is one whole release, so that what is served offline fits together.

/** Filled in by tools/site/offline.ts: paths with their integrity, and a hash of them all. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;

// TypeScript cannot have the types of a page and of a service worker in one project.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Several sites may share an origin. */
const PREFIX = `palimpsest-site ${scope} `;
const CACHE = PREFIX + RELEASE;
/** How long a poor connection may hold up a file that is cached. */
const PATIENCE_MS = 3000;
/** These folders are named after their content. */
const UNCHANGING = /^embed\/[\da-f]{12}\//;

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "").replace(/^index\.html$/, "");
  if (UNCHANGING.test(path)) event.respondWith(cacheFirst(event).then(isolated));
  else if (path === "") event.respondWith(networkFirst(event.request, scope).then(isolated));
  else if (Object.hasOwn(FILES, path)) event.respondWith(networkFirst(event.request, scope + path));
});

/** The model's threads need these on the page and on its workers' scripts, and most hosts cannot send them. */
function isolated(response: Response): Response {
  // A redirect has no headers to add to.
  if (response.status === 0) return response;
  const copy = new Response(response.body, response);
  copy.headers.set("Cross-Origin-Opener-Policy", "same-origin");
  copy.headers.set("Cross-Origin-Embedder-Policy", "credentialless");
  return copy;
}

async function install(): Promise<void> {
  const existed = await caches.has(CACHE);
  const requests = Object.entries(FILES).map(([path, integrity]) => new Request(scope + path, { integrity, cache: "no-cache" }));
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    if (!existed) await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** The release before this one stays, for tabs that are still running it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A model's runtime is cached here, at its first use. */
async function cacheFirst(event: WorkerEvent): Promise<Response> {
  const cached = await caches.match(event.request.url, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(event.request);
  const copy = response.clone();
  if (response.status === 200) event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request.url, copy)).catch(() => undefined));
  return response;
}

async function networkFirst(request: Request, url: string): Promise<Response> {
  const cached = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // The browser's own cache could hold a loader whose bundles are gone.
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : cached)).catch(() => cached), late]);
}

export {};
