import { PrecacheController } from 'workbox-precaching'

declare const self: ServiceWorkerGlobalScope

// Workbox's usual set-up deletes the old release's files as the new one takes over, which strands any tab that is
// still on the old one. Here they stay until a tab on the new release finds itself alone.
const release = new PrecacheController()
release.addToCacheList(self.__WB_MANIFEST)

// If any file fails to arrive, so does the install, and the release before this one carries on.
self.addEventListener('install', (event) => void release.install(event))

// The page of a first visit can then go offline without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))

self.addEventListener('message', (event) => {
  const { type } = event.data as { type?: string }
  if (type === 'SKIP_WAITING') void self.skipWaiting()
  if (type === 'TIDY') event.waitUntil(dropOldFiles(event))
})

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request))
})

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url)
  const file = origin + pathname.replace(/\/$/, '/index.html')
  // A file with a hash in its name is cached under that name, whichever release it came with.
  const cached = await caches.match(release.getCacheKeyForURL(file) ?? file, { ignoreVary: true })
  return cached ?? fetch(request)
}

async function dropOldFiles(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll()
  // A release on its way in shares the cache.
  const { installing, waiting } = self.registration
  if (tabs.length === 1 && !installing && !waiting) await release.activate(event)
}
