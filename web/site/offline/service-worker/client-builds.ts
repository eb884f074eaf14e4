// Remembers which build each open page came from, so that it gets no file of another. The record is
// kept in a cache, because the browser stops an idle service worker and replaces an outdated one.
import { clientsCache, scope } from "./deployment.js";

declare const self: ServiceWorkerGlobalScope;

/** A copy in memory, so that a page's requests need not wait for storage. */
const known = new Map<string, string>();

export async function setBuild(clientId: string, build: string): Promise<void> {
  if (!clientId) return;
  known.set(clientId, build);
  try {
    await (await caches.open(clientsCache)).put(scope + clientId, new Response(build));
  } catch {
    // Storage is full. Once this worker stops, the page gets its files from the network.
  }
}

export async function buildOf(clientId: string): Promise<string | undefined> {
  return (
    known.get(clientId) ??
    (await caches.match(scope + clientId, { cacheName: clientsCache }))?.text()
  );
}

/** Forgets the pages that have closed, and gives the builds of the others. */
export async function buildsInUse(): Promise<string[]> {
  const cache = await caches.open(clientsCache);
  const builds = (await cache.keys()).map(async (key) => {
    const clientId = key.url.slice(scope.length);
    if (await self.clients.get(clientId)) return buildOf(clientId);
    await cache.delete(key);
    return undefined;
  });
  return (await Promise.all(builds)).filter((build) => build !== undefined);
}
