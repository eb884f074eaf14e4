// Asks whether the site has Python, so that the view promises it only where it is.
import { scriptUrl } from "../../engine/script-url.js";
import { pythonFiles } from "./files.js";

let answer: Promise<boolean> | undefined;

async function ask(): Promise<boolean> {
  const url = new URL(`python/${pythonFiles[0]}`, new URL(scriptUrl, document.baseURI));
  if (url.protocol === "file:") return false;
  const { status, headers } = await fetch(url, { method: "HEAD" });
  // A single-page site answers for a missing file with its front page.
  const isPage = status === 200 && headers.get("content-type")?.includes("html");
  return !isPage && ![403, 404, 410].includes(status);
}

/** A failed request proves nothing: an offline site may have Python in its cache. */
export const isPythonHosted = (): Promise<boolean> => (answer ??= ask().catch(() => true));
