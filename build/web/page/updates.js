// Keeps the game for offline use, and moves on to a build that the service worker has fetched.
import "./builds.js";

const SITE = new URL(".", location).href;

// True if the page has to be loaded again. Without https, or with storage blocked, there are no caches.
export async function takeUpdate() {
  try {
    const [inUse, next] = await buildCaches.whole(SITE);
    return Boolean(next) && (await caches.delete(inUse));
  } catch {
    return false;
  }
}

// The files that the page has downloaded go into the cache, so that the worker need not fetch them again.
export async function keepForOffline(files) {
  try {
    const cache = await caches.open(buildCaches.nameOf(SITE, BUILD.name));
    for (const [path, response] of files) {
      if (!(await cache.match(path))) await cache.put(path, response);
    }
    const worker = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const lookForUpdate = () => document.hidden || worker.update().catch(() => {});
    document.addEventListener("visibilitychange", lookForUpdate);
    lookForUpdate();
  } catch (error) {
    console.info("Not kept for offline use:", error.message);
  }
}
