// The site's service worker. Each build is precached apart. A new one serves the next navigation,
// while a page that is already open goes on with the build that it came from. See docs/offline.md.
import { clientsClaim } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheKeyOf } from "./addresses.js";
import { buildOf, buildsInUse, setBuild } from "./client-builds.js";
import {
  cacheOfBuild,
  cachePrefix,
  clientsCache,
  deployment,
  runtimeFiles,
  savedLanguages,
  scope,
} from "./deployment.js";
import { offlinePage } from "./offline-page.js";
import { runtimeRoutes } from "./runtime-routes.js";

/** `npm start` sets `preferNetwork`, so that a developer always sees the newest build. */
declare const self: ServiceWorkerGlobalScope & { preferNetwork?: boolean };

/**
 * A host may rewrite a page, so a page is known by the build's id in it. The browser has already
 * checked any other file's hash.
 */
async function isOfThisBuild(request: Request, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!request.url.endsWith(".html")) return true;
  return (await response.clone().text()).includes(deployment.build);
}

const precache = new PrecacheController({
  cacheName: cacheOfBuild(deployment.build),
  plugins: [
    {
      // The HTTP cache may hold a damaged file, or an older build's under the same name.
      requestWillFetch: ({ request }) => Promise.resolve(new Request(request, { cache: "reload" })),
      // One refused file fails the whole installation.
      cacheWillUpdate: async ({ request, response }) =>
        (await isOfThisBuild(request, response)) ? response : null,
    },
  ],
});
precache.addToCacheList(
  deployment.files.filter(
    (file) => file.languages?.some((tag) => savedLanguages.includes(tag)) ?? true,
  ),
);

/**
 * Serves a request from a build's cache, and records that build for the page or worker that it
 * starts.
 */
async function fromBuild(
  build: string,
  url: string,
  event: FetchEvent,
): Promise<Response | undefined> {
  const options = { cacheName: cacheOfBuild(build), ignoreVary: true };
  const response = await caches.match(cacheKeyOf(url), options);
  if (response) event.waitUntil(setBuild(event.resultingClientId, build));
  return response;
}

async function deleteUnusedCaches(): Promise<void> {
  const builds = [deployment.build, ...(await buildsInUse())];
  const used = [
    ...builds.map(cacheOfBuild),
    ...runtimeFiles.map(({ cacheName }) => cacheName),
    clientsCache,
  ];
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix) && !used.includes(name)) await caches.delete(name);
}

self.addEventListener("install", (event) => {
  event.waitUntil(precache.install(event).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(deleteUnusedCaches()));
clientsClaim();

// A page that came from the network, as on a first visit, names its own build.
self.addEventListener("message", (event) => {
  const { build } = Object(event.data) as { build?: string };
  if (build && event.source instanceof Client) event.waitUntil(setBuild(event.source.id, build));
});

for (const route of runtimeRoutes) registerRoute(route);

registerRoute(
  ({ request }) => request.mode === "navigate",
  async ({ request, event }) => {
    const fresh = self.preferNetwork ? await fetch(request).catch(() => undefined) : undefined;
    const response = fresh ?? (await fromBuild(deployment.build, request.url, event as FetchEvent));
    return response ?? fetch(request).catch(() => offlinePage(request.url));
  },
);

registerRoute(
  ({ request, url }) =>
    request.mode !== "navigate" &&
    url.href.startsWith(scope) &&
    // The runner adds a query to a sandbox's page to learn what the server itself says.
    !(url.search && url.pathname.endsWith(".html")),
  async ({ request, event }) => {
    const build = await buildOf((event as FetchEvent).clientId);
    const response = build ? await fromBuild(build, request.url, event as FetchEvent) : undefined;
    return response ?? fetch(request);
  },
);
