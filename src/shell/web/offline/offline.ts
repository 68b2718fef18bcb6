// The service worker. It keeps one whole release, so that the game opens with no network. A new release is fetched
// behind the game that is being played, and is the one that opens next time. Games are not kept here.
declare const self: ServiceWorkerGlobalScope;
/** From packaging/web/bundle.js: a hash of the release, and its files. */
declare const RELEASE: string;
declare const FILES: string[];

// Another copy of Bastide may be hosted under another path of this site.
const ours = `bastide ${self.registration.scope} `;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(ours + RELEASE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(ours) && name !== ours + RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const file = request.url.replace(/[?#].*/s, "").replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: ours + RELEASE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
