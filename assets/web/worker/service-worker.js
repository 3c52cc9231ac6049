// Keeps the site for offline play. scripts/build-web fills in the two constants.
//
// Each version's files stand in a folder named after their content, which only its own index.html
// names, so that a page can never be made of two versions.

const FOLDER = "@FOLDER@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several sites may share an origin, and with it their caches.
const PREFIX = `puzzle-arcade ${worker.registration.scope} `;
const CACHE = PREFIX + FOLDER;
const PAGE = new URL("index.html", worker.registration.scope).href;

/** All of a version is kept, or none of it. */
async function keep() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(FOLDER)) throw new Error("the site is in the middle of an update");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A fresh response, because one that was redirected cannot answer a navigation.
  await cache.put(PAGE, new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function isWhole() {
  const kept = await Promise.all([PAGE, ...FILES].map((file) => caches.match(file, { cacheName: CACHE })));
  return kept.every(Boolean);
}

/** @type {Promise<void> | null} */
let mending = null;

/** Any site on the origin can clear our cache. If the network is away, the next visit tries again. */
function mend() {
  mending ??= isWhole()
    .then((whole) => (whole ? undefined : keep()))
    .catch(() => {})
    .finally(() => (mending = null));
  return mending;
}

/** The version before stays, for a page that is still loading it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const complete = await Promise.all(others.map((cacheName) => caches.match(PAGE, { cacheName })));
  const previous = others.filter((_, index) => complete[index]).at(-1);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (![PAGE, worker.registration.scope].includes(origin + pathname)) {
    return (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request)) ?? fetch(request);
  }
  const page = await caches.match(PAGE, { cacheName: CACHE });
  if (page && (await isWhole())) return page;
  event.waitUntil(mend());
  // The site may no longer have the files that the kept page names.
  return fetch(request).catch(() => page ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(keep().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
worker.addEventListener("message", (event) => event.waitUntil(mend()));
