// Asks whether the site has Python or the C++ compiler, so that the view promises each only where it is.
import { scriptUrl } from "../../engine/script-url.js";
import { cppFiles } from "../cpp/files.js";
import { pythonFiles } from "../python/files.js";

/** The languages that need a folder of that name beside the script. */
export type Hosted = "python" | "cpp";

const answers: Partial<Record<Hosted, Promise<boolean>>> = {};

async function ask(name: Hosted): Promise<boolean> {
  const [file] = name === "cpp" ? cppFiles : pythonFiles;
  const url = new URL(`${name}/${file}`, new URL(scriptUrl, document.baseURI));
  if (url.protocol === "file:") return false;
  const { status, headers } = await fetch(url, { method: "HEAD" });
  // A single-page site answers for a missing file with its front page.
  const isPage = status === 200 && headers.get("content-type")?.includes("html");
  return !isPage && ![403, 404, 410].includes(status);
}

/** A failed request proves nothing: an offline site may have the files in its cache. */
export const isHosted = (name: Hosted): Promise<boolean> =>
  (answers[name] ??= ask(name).catch(() => true));
