import { escapeMarkup } from "../../../drawing/escape.js";
import { counterpartOf, isInFolder } from "./addresses.js";
import { deployment, savedLanguages } from "./deployment.js";

function linksToSaved(url: string): string {
  return deployment.offlinePages
    .filter(({ tag }) => savedLanguages.includes(tag))
    .map(({ tag, name, folder }) => {
      const href = escapeMarkup(counterpartOf(url, folder));
      return `<a href="${href}" hreflang="${tag}" lang="${tag}">${name}</a>`;
    })
    .join("");
}

/** Says that the page at `url` needs a connection, in that page's language. */
export function offlinePage(url: string): Response {
  // English comes first, and its folder holds all the others.
  const page = deployment.offlinePages.filter(({ folder }) => isInFolder(url, folder)).at(-1);
  const headers = { "content-type": "text/html; charset=utf-8" };
  const html = page?.html.replace("<!-- saved languages -->", () => linksToSaved(url));
  return new Response(html, { status: 503, headers });
}
