// Keeps one whole version of the site in a cache of its own. A new version waits until the page asks for it.

/// <reference path="./site.d.ts" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which may hold other sites, or this one under other paths.
const PREFIX = `sudoqed ${scope} `;
const CACHE = PREFIX + SITE_VERSION;

/**
 * The scanner, and each language with its font, are stored only for those who have used them.
 * @param {string} file
 */
const isOnDemand = (file) => /^(sudoqed-scan|locales\/|fonts\/(?!inter\.js))/.test(file);

/**
 * Whoever plays in a language that has a font of its own can then print in it offline.
 * @param {string} file
 */
async function storeFontOf(file) {
  const font = file.replace(/^locales\/(.+)\/page\.js$/, "fonts/$1.js");
  if (font !== file && font in SITE_FILES) await store(font).catch(() => {});
}

/**
 * A portal, a proxy or a half-finished upload may answer 200 with something else.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchChecked(file, cache) {
  // Hosts add to pages as they serve them, so a page is known by the version in it and not by its hash.
  const isPage = file.endsWith(".html");
  const response = await fetch(file, { cache, integrity: isPage ? "" : SITE_FILES[file] });
  const isRight = response.ok && (!isPage || (await response.clone().text()).includes(SITE_VERSION));
  if (!isRight) throw new Error(`${file} is not of this version.`);
  return response;
}

/** @param {string} file */
async function store(file) {
  // The browser's own cache may be what holds the bad answer.
  const response = await fetchChecked(file, "no-cache").catch(() => fetchChecked(file, "reload"));
  await (await caches.open(CACHE)).put(file, response);
}

/** Stores each file that the cache lacks; one that is on demand, only if an earlier version had it. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @param {string} file */
  const storeFile = async (file) => {
    if (await cache.match(file, { ignoreVary: true })) return;
    if (!isOnDemand(file) || (await caches.match(file, { ignoreVary: true }))) await store(file);
  };
  await Promise.all(Object.keys(SITE_FILES).map(storeFile));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @type {Promise<void> | undefined} */
let refilling;

/** Browsers and people delete caches. A refill that fails is tried again at the next miss. */
function refill() {
  refilling ??= fill()
    .catch(() => {})
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const file = address.slice(scope.length);
  const find = () => caches.match(address, { cacheName: CACHE, ignoreVary: true });
  let stored = await find();
  if (!stored && file in SITE_FILES) {
    if (isOnDemand(file)) stored = await store(file).then(find, () => undefined);
    else event.waitUntil(refill());
    event.waitUntil(storeFontOf(file));
  }
  // Some hosts redirect index.html to its folder, and a page may not be opened from a redirected response.
  return stored?.redirected ? new Response(stored.body, stored) : (stored ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
