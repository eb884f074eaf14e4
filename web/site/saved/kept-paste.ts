// Turns a paste from elsewhere into a draft: one from another problem's page, or from an earlier site.
import { attempt } from "../../model/saved-state.js";
import { find } from "../shared/dom.js";
import { work } from "./work.js";

/** It becomes the draft of no language, so it replaces none of the learner's code. */
export function addPaste(problem: string, paste: string): void {
  work.write(`editor ${problem}`, "text");
  work.write(`draft ${problem} text`, paste);
}

/**
 * The site used to keep each page's paste in sessionStorage, under the English page's path.
 * `problem` is the one that this page shows.
 */
export function takeOverPastes(problem: string): void {
  const { pathname } = find(".languages [hreflang=en]", HTMLAnchorElement);
  const start = `stone-game-paste ${pathname.replace(/[^/]*$/, "")}`;
  attempt(() => {
    for (const key of Object.keys(sessionStorage).filter((one) => one.startsWith(start))) {
      const page = key.slice(start.length).replace(/\.html$/, "") || "stone-game-iv";
      const owner = key === `stone-game-paste ${pathname}` ? problem : page;
      const paste = sessionStorage.getItem(key);
      sessionStorage.removeItem(key);
      if (paste) addPaste(owner, paste);
    }
  });
}
