// Fetches a build whole or not at all, and serves the one in use. The page decides when to move on.
const BUILD = @BUILD@;
const CHECKSUMS = @CHECKSUMS@;
const SITE = registration.scope;
@BUILDS@

async function isIntact(response, checksum) {
  if (!response?.ok) return false;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === checksum;
}

async function fetchBuild() {
  const name = buildCaches.nameOf(SITE, BUILD);
  const cache = await caches.open(name);
  for (const [path, checksum] of Object.entries(CHECKSUMS)) {
    let response = await caches.match(path); // most files are the same as in the build before
    if (!(await isIntact(response, checksum))) response = await fetch(path, { cache: "reload" });
    if (!(await isIntact(response, checksum))) throw new Error(`${path} is not whole`);
    await cache.put(path, response);
  }
  const page = await fetch(SITE, { cache: "reload" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The page is another build's");
  const [inUse] = await buildCaches.whole(SITE);
  for (const other of await buildCaches.all(SITE)) {
    if (other !== name && other !== inUse) await caches.delete(other);
  }
  await cache.put(SITE, page);
  await skipWaiting();
}

async function answer(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname;
  const [cacheName] = await buildCaches.whole(SITE);
  const kept = cacheName && (await caches.match(path === `${SITE}index.html` ? SITE : path, { cacheName }));
  return kept || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fetchBuild()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
