// Keeps the site for offline use. The bundler fills in SITE.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ version: string, files: string[] }} */
// @ts-expect-error
const { version, files } = SITE;

// Other projects, and other copies of this one, may share the host.
const PREFIX = `cardwar:${worker.registration.scope}:`;
const CACHE = PREFIX + version;
const PATIENCE = 2000;

async function install() {
  const cache = await caches.open(CACHE);
  // A hashed name cannot be stale, and was just downloaded. The rest must come from the host.
  const isHashed = (/** @type {string} */ file) => file.startsWith("assets/");
  await cache.addAll(
    files.map((file) => new Request(file, { cache: isHashed(file) ? "default" : "reload" })),
  );
  await worker.skipWaiting();
}

/** The build before this one stays, since a tab that is still on it may yet open the Lab. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's page if it answers soon, so that a new build shows at once; else the kept one.
 * @param {string} url
 */
async function page(url) {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response instanceof Response && response.status < 400) return response;
  return (await caches.match("./", { cacheName: CACHE })) ?? fresh;
}

/** @param {Request} request */
async function file(request) {
  const kept = (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (!url.startsWith(worker.registration.scope)) return;
  const path = url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") event.respondWith(page(url));
  else if (path.startsWith("assets/") || files.includes(path))
    event.respondWith(file(event.request));
});
