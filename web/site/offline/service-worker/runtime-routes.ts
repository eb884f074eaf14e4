// Keeps each file of Python and of the C++ compiler once a page has asked for it.
import { Route } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { runtimeFiles } from "./deployment.js";

/**
 * Hashes a response. Setting `integrity` on the request would delay the response until it is whole,
 * and hide its progress.
 */
async function integrityOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export const runtimeRoutes = runtimeFiles.map(
  ({ url: address, integrity, cacheName }) =>
    new Route(
      ({ url }) => url.href === address,
      new CacheFirst({
        cacheName,
        matchOptions: { ignoreVary: true },
        plugins: [
          {
            // Cache only a file whose hash is right, since a damaged copy would be served for ever.
            cacheWillUpdate: async ({ response }) =>
              (await integrityOf(response)) === integrity ? response : null,
          },
        ],
      }),
    ),
);
