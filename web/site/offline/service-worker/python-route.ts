// Keeps each of Python's files once a page has asked for it.
import { Route } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { deployment, pythonCache, scope } from "./deployment.js";

const expectedIntegrity = (url: string): string | undefined =>
  deployment.python[url.replace(scope, "")];

/**
 * Hashes a response. Setting `integrity` on the request would delay the response until it is whole,
 * and hide its progress.
 */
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
        // Cache only a file whose hash is right, since a damaged copy would be served for ever.
        cacheWillUpdate: async ({ request, response }) =>
          (await integrityOf(response)) === expectedIntegrity(request.url) ? response : null,
      },
    ],
  }),
);
