// Serves one whole version of the site from a cache. `srmkit site` puts BUILD above this line.
/* global BUILD */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL("./", location.href);
// Other sites on this origin share its caches. No address holds a space.
const PREFIX = `srmkit ${root.pathname} `;
const CACHE = PREFIX + BUILD.version;
const FILES = new Map(
  Object.entries(BUILD.files).map(([name, integrity]) => [new URL(name, root).href, integrity]),
);

scope.addEventListener("install", (event) => event.waitUntil(fill().catch(giveUp)));
scope.addEventListener("activate", (event) => event.waitUntil(retireOthers()));
scope.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const key = isPage(request.url) ? root.href : request.url;
  if (request.method === "GET" && (key === root.href || FILES.has(key))) {
    const cached = caches.match(key, { cacheName: CACHE });
    event.respondWith(cached.then((response) => response ?? fetch(request)));
  }
});

/** @param {string} url */
function isPage(url) {
  return [root.pathname, `${root.pathname}index.html`].includes(new URL(url).pathname);
}

/** Fails, to be tried on the next visit, unless the server has every file of this version. */
async function fill() {
  // Some hosts add to a page, so it is known by the version that it names.
  const page = await fetch(root, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD.version)) throw new Error("another version");
  const cache = await caches.open(CACHE);
  const earlier = await Promise.all((await otherCaches()).map((name) => caches.open(name)));
  await Promise.all(
    [...FILES].map(async ([url, integrity]) => {
      await cache.put(url, (await unchanged(url, earlier)) ?? (await download(url, integrity)));
    }),
  );
  await cache.put(root, page);
}

/**
 * Part of a version is no use, and may take the room that progress needs. The page goes in last.
 * @param {unknown} reason
 */
async function giveUp(reason) {
  if (!(await caches.match(root, { cacheName: CACHE }))) await caches.delete(CACHE);
  throw reason;
}

/**
 * The engine's files are named by their content, and most outlast a version.
 * @param {string} url
 * @param {Cache[]} earlier
 */
async function unchanged(url, earlier) {
  if (!url.startsWith(`${root}engine/`)) return undefined;
  return (await Promise.all(earlier.map((cache) => cache.match(url)))).find(Boolean);
}

/**
 * From the browser's own cache, unless that has an older file by this name.
 * @param {string} url
 * @param {string} integrity
 */
function download(url, integrity) {
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function retireOthers() {
  // A yet newer version may be filling its own.
  if (!scope.registration.installing) {
    await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
  }
  await scope.clients.claim();
}

/** @param {MessagePort} asker */
async function takeOver(asker) {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOnlyTab = tabs.filter((tab) => isPage(tab.url)).length <= 1;
  asker.postMessage(isOnlyTab);
  if (isOnlyTab) await scope.skipWaiting();
}
