// The builder's panel that saves the figure as one HTML file.
import { download } from "../../engine/download.js";
import { download as saveFile } from "../../views/shared/download.js";
import { find } from "../shared/dom.js";
import { ownPage, type Design } from "./snippets.js";
import { summaryOf } from "./summary.js";
import { text } from "./builder.en.js";

const name = "stone-game-figure.html";

const fetchText = (file: string, check: (content: string) => boolean): Promise<string> =>
  download(new URL(file, location.href), {
    read(bytes) {
      const content = new TextDecoder().decode(bytes);
      if (!check(content)) throw new Error("The file is cut short.");
      return content;
    },
  });

async function save(design: Design): Promise<string> {
  try {
    const [summary, script, notices] = await Promise.all([
      summaryOf(design, new AbortController().signal),
      // The script ends by calling its one function, so a different ending means that it was cut
      // short.
      fetchText("stone-game.standalone.js", (script) =>
        /\}\)\(\{\}\);?\s*$/.test(script.slice(-20)),
      ),
      fetchText("stone-game.standalone.LICENSE.txt", (notices) => notices.length > 0),
    ]);
    saveFile(new Blob([ownPage(design, summary, script, notices)], { type: "text/html" }), name);
    return text.saved({ name });
  } catch (error) {
    return (error as Error).message;
  }
}

/**
 * Sets up the panel. Returns a function that takes the current design, or undefined if that is
 * invalid.
 */
export function pageRoute(): (design: Design | undefined) => void {
  const button = find("#save-page", HTMLButtonElement);
  const status = find("#page-status", HTMLElement);
  return (design) => {
    button.disabled = !design;
    button.onclick = async () => {
      if (design) status.textContent = await save(design);
    };
  };
}
