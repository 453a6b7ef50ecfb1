// Keeps one whole version of the site in a cache of its own. A new version waits until the page asks for it.

/// <reference path="./site.d.ts" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which may hold other sites, or this one under other paths.
const PREFIX = `sudoqed ${scope} `;
const CACHE = PREFIX + SITE_VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE_FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const script = await fetch(worker.location.href, { cache: "no-cache" });
  if (!(await script.text()).includes(SITE_VERSION)) throw new Error("The site changed while it was being stored.");
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const stored = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be opened from a redirected response.
  return stored?.redirected ? new Response(stored.body, stored) : (stored ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
