// Offers the right page when the check finds that a paste is for another of our problems.
import { create, find } from "../shared/dom.js";
import { addPaste } from "../saved/merge.js";
import { work } from "../saved/work.js";
import type { LiveWidget } from "../shared/live-widget.js";
import { inPageLanguage } from "../shared/page-language.js";
import { text } from "./site.en.js";

/** `problem` gives the one that the widget is on. */
export function offerOtherProblem(widget: HTMLElement, problem: () => string): void {
  const link = create("a");
  const offer = create("p", { className: "wide", hidden: true }, link);
  find("#first-screen", HTMLElement).after(offer);
  for (const type of ["input", "stone-game-change"])
    widget.addEventListener(type, () => (offer.hidden = true));

  widget.addEventListener("stone-game-checked", (event) => {
    const { belongsTo } = event.detail;
    offer.hidden = !belongsTo;
    if (!belongsTo) return;
    const page = belongsTo === "stone-game-iv" ? "./" : `${belongsTo}.html`;
    Object.assign(link, {
      href: `${page}?view=check`,
      textContent: inPageLanguage(() => text.otherProblem),
    });
    const paste = (widget as LiveWidget).editorText();
    const draft = work.read(`editor ${problem()}`);
    const name = typeof draft === "string" ? draft : undefined;
    // The second is the middle button, which opens the link in a new tab.
    link.onclick = link.onauxclick = paste ? () => addPaste(work, belongsTo, paste, name) : null;
    offer.scrollIntoView({ block: "nearest" });
  });
}
