// The service worker. It keeps one whole release, and a newer one waits until every tab is closed.

/** `cargo xtask web` fills this in. @type {{ name: string, files: string[] }} */
const RELEASE = { name: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const [prefix, own] = [`sokoban:${scope} `, `sokoban:${scope} ${RELEASE.name}`];

async function install() {
  const cache = await caches.open(own);
  await cache.addAll(RELEASE.files.map((path) => new Request(path, { cache: "no-cache" })));
  // The host may have been given another release meanwhile, and only the page keeps its name.
  const page = await (await cache.match("."))?.text();
  if (!page?.includes(RELEASE.name)) throw new Error("the page is of another release");
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: own })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
