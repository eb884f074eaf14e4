// Keeps each of Python's files once a page has asked for it.
import { Route } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { deployment, pythonCache, scope } from "./deployment.js";

const expectedIntegrity = (url: string): string | undefined =>
  deployment.python[url.replace(scope, "")];

/** A request's own `integrity` would hold the response back until it is whole, and hide its progress. */
async function integrityOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export const pythonRoute = new Route(
  ({ url }) => expectedIntegrity(url.href) !== undefined,
  new CacheFirst({
    cacheName: pythonCache,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        // A damaged copy would be served for good.
        cacheWillUpdate: async ({ request, response }) =>
          (await integrityOf(response)) === expectedIntegrity(request.url) ? response : null,
      },
    ],
  }),
);
