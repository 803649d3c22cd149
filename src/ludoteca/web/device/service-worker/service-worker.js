/**
 * Serves the site's files from the cache. A version is installed whole, beside the one in use, or not at all.
 * The build puts `FOLDER` and `FILES` before this.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const AT_ONCE = 6;

/** Names hold a hash of the content, so what an interrupted try has fetched is not fetched again. */
async function fill() {
  const cache = await caches.open(ROOT);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(FILES).filter(([file, integrity]) => integrity && !kept.has(ROOT + file));
  async function fetchInTurn() {
    for (let next; (next = missing.pop()); ) {
      const response = await fetch(ROOT + next[0], { integrity: next[1] });
      // A copy, since a page may not be answered with a response that was redirected.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      await cache.put(ROOT + next[0], new Response(await response.blob(), { headers }));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
}

async function dropOtherVersions() {
  const cache = await caches.open(ROOT);
  for (const request of await cache.keys()) if (!(request.url.slice(ROOT.length) in FILES)) await cache.delete(request);
}

async function takeOverIfAlone() {
  const open = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (open.filter(({ url, frameType }) => url.startsWith(ROOT) && frameType !== "nested").length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(dropOtherVersions)));

worker.addEventListener("message", (event) => {
  const work = event.data === "fill" ? fill() : takeOverIfAlone();
  event.waitUntil(work.then(() => true, () => false).then((hasWorked) => event.ports[0].postMessage(hasWorked)));
});

worker.addEventListener("fetch", (event) => {
  const asked = event.request.url.replace(/[?#].*/, "").slice(ROOT.length);
  const file = asked === "" || asked === "index.html" ? `${FOLDER}/index.html` : asked;
  if (!event.request.url.startsWith(ROOT) || !FILES[file]) return;
  event.respondWith(caches.match(ROOT + file, { cacheName: ROOT }).then((kept) => kept ?? fetch(event.request)));
});
