// Offers the right page when the check finds that a paste is for another of our problems.
import { create, find } from "../shared/dom.js";
import { addPaste } from "../saved/kept-paste.js";
import type { LiveWidget } from "../shared/live-widget.js";
import { inPageLanguage } from "../shared/page-language.js";
import { text } from "./site.en.js";

/** `draftKey` gives the entry of the widget's state that its editor shows. */
export function offerOtherProblem(widget: HTMLElement, draftKey: () => string | undefined): void {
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
    const paste = (widget as LiveWidget).saveState()[draftKey() ?? ""];
    link.onclick = typeof paste === "string" ? () => addPaste(belongsTo, paste) : null;
    offer.scrollIntoView({ block: "nearest" });
  });
}
