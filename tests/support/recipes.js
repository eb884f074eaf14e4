import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/paths.js";

/** The files of a recipe in docs/embedding.md: each code block that follows a line "`path`:". */
export function recipe(heading) {
  const sections = readFileSync(join(root, "docs", "embedding.md"), "utf8").split(/^#{2,3} /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  const blocks = section.matchAll(/^`([^`]+)`:\n\n```\w+\n(.*?)^```/gms);
  return Object.fromEntries([...blocks].map(([, path, text]) => [path, text]));
}
