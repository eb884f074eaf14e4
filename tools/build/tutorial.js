// The article that authors start from. Its Markdown is the source, and its page is made from that.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { fill } from "./template.js";
import { translatedTags } from "./translations.js";

/** @param {string} name */
const read = (name) => readFileSync(join(import.meta.dirname, "tutorial", name), "utf8");

/** @returns {[name: string, bytes: Uint8Array][]} Its Markdown and its page, in each language. */
export function tutorialFiles() {
  return ["en", ...translatedTags].flatMap((tag) => {
    const markdown = read(`tutorial.${tag}.md`);
    const title = /^# (.*)/.exec(markdown)?.[1] ?? "";
    const article = marked.parse(markdown, { async: false });
    const suffix = tag === "en" ? "" : `.${tag}`;
    return [
      [`tutorial${suffix}.md`, Buffer.from(markdown)],
      [`index${suffix}.html`, Buffer.from(fill(read("page.html"), { tag, title, article }))],
    ];
  });
}
