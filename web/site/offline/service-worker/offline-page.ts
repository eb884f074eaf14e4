import { isInFolder } from "./addresses.js";
import { deployment } from "./deployment.js";

/** Says that the page at `url` needs a connection, in that page's language. */
export function offlinePage(url: string): Response {
  // English comes first, and its folder holds all the others.
  const page = deployment.offlinePages.filter(({ folder }) => isInFolder(url, folder)).at(-1);
  const headers = { "content-type": "text/html; charset=utf-8" };
  return new Response(page?.html, { status: 503, headers });
}
