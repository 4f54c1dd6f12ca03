// Keeps one whole release of the client on the device, so that it opens with no connection. It
// never touches the API. start.js decides when a page moves on to a new release.

/** The server puts `release` on it, in a line above this file. */
const worker =
  /** @type {ServiceWorkerGlobalScope & {release: {name: string, files: Record<string, string>}}} */ (
    /** @type {unknown} */ (self)
  );
const RELEASE = worker.release;
const PREFIX = "canasta-";
const CACHE = PREFIX + RELEASE.name;

// In the middle of a deploy, nodes have different files. One that does not match its digest fails
// the whole installation, so the old release stays until the browser tries again.
worker.addEventListener("install", (event) => {
  const requests = Object.entries(RELEASE.files).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  void worker.skipWaiting();
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { request, clientId } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") {
    // A link whose "#" was escaped is the server's to put right.
    const isClient = pathname === "/" && !search.includes("%");
    if (isClient) event.respondWith(kept("/static/index.html", request));
  } else if (pathname in RELEASE.files) {
    event.respondWith(forPage(clientId, pathname, request));
  }
});

/** The back office shares some files, and needs those of the same release as its own. @param {string} clientId @param {string} path @param {Request} request */
async function forPage(clientId, path, request) {
  const page = await worker.clients.get(clientId);
  return page && new URL(page.url).pathname !== "/" ? fetch(request) : kept(path, request);
}

/** @param {string} path @param {Request} request */
async function kept(path, request) {
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
