// Fetches a build whole or not at all, and serves the one in use. The page decides when to move on.
const BUILD = @BUILD@;
const CHECKSUMS = @CHECKSUMS@;
const SITE = registration.scope;
@BUILDS@
@CHECKSUM@

async function isIntact(response, checksum) {
  return response?.ok && (await hasChecksum(response, checksum));
}

// A browser refuses to open a page from a response that remembers a redirect.
async function fetchAfresh(path) {
  const response = await fetch(path, { cache: "reload" });
  return new Response(response.body, response);
}

async function fetchBuild() {
  const name = buildCaches.nameOf(SITE, BUILD);
  const cache = await caches.open(name);
  for (const [path, checksum] of Object.entries(CHECKSUMS)) {
    let response = await caches.match(path); // most files are the same as in the build before
    if (!(await isIntact(response, checksum))) response = await fetchAfresh(path);
    if (!(await isIntact(response, checksum))) throw new Error(`${path} is not whole`);
    await cache.put(path, response);
  }
  const page = await fetchAfresh(SITE);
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
