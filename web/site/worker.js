// Keeps a copy of the site, so that after one visit it works with no connection.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several packs may be served from folders of one site, and each has its own copy.
const CACHE_PREFIX = `ludoteca ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}{{version}}`;
const PAGE = "index.html";

/** @returns {Promise<void>} */
async function keepSite() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, "manifest.webmanifest", "icon.png"].map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function forgetOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const isFolder = request.url.split("?")[0] === worker.registration.scope;
  const kept = await caches.match(isFolder ? PAGE : request, { cacheName: CACHE, ignoreSearch: true });
  // A server may have redirected the page's name to its folder, and a browser opens no page that is marked so.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderCopies()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
