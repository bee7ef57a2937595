// Each build has a cache of its own. The page and the service worker both use this.
// A cache is whole once it has the page, which goes in last. The oldest whole one is in use.
const buildCaches = {
  nameOf: (site, build) => `blackjack ${site} ${build}`,

  async all(site) {
    return (await caches.keys()).filter((name) => name.startsWith(buildCaches.nameOf(site, "")));
  },

  async whole(site) {
    const names = await buildCaches.all(site);
    const pages = await Promise.all(names.map((cacheName) => caches.match(site, { cacheName })));
    return names.filter((_, index) => pages[index]);
  },
};
globalThis.buildCaches = buildCaches;
