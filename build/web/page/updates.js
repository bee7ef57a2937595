// Keeps the game for offline use, and moves on to a build that the service worker has fetched.
import "./builds.js";
import { attempt } from "./optional.js";

const SITE = new URL(".", location).href;
const OWN_CACHE = buildCaches.nameOf(SITE, BUILD.name);

// True if the page has to be loaded again. Without https, or with storage blocked, there are no caches.
export async function takeUpdate() {
  try {
    const [inUse, next] = await buildCaches.whole(SITE);
    return Boolean(next) && (await caches.delete(inUse));
  } catch {
    return false;
  }
}

// A hard reload passes the worker by and runs the newest build. The one before must not come back to its save.
async function dropOlderBuild() {
  const [inUse, next] = await buildCaches.whole(SITE);
  if (next === OWN_CACHE) await caches.delete(inUse);
}

function keepUpToDate(worker) {
  if (document.hidden) return;
  attempt(() => worker.active.postMessage("repair"));
  attempt(() => worker.update());
}

// The files that the page has downloaded go into the cache, so that the worker need not fetch them again.
export async function keepForOffline(files) {
  try {
    const cache = await caches.open(OWN_CACHE);
    for (const [path, response] of files) {
      if (!(await cache.match(path))) await cache.put(path, response);
    }
    await dropOlderBuild();
    navigator.serviceWorker.addEventListener("controllerchange", () => attempt(dropOlderBuild));
    const worker = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    document.addEventListener("visibilitychange", () => keepUpToDate(worker));
    keepUpToDate(worker);
  } catch (error) {
    console.info("Not kept for offline use:", error?.message);
  }
}
