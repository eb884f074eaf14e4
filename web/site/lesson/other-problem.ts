// Offers the right page when the check finds that a paste is for another of our problems.
import { create, find } from "../shared/dom.js";
import { addPaste } from "../saved/kept-paste.js";
import { inPageLanguage } from "../shared/page-language.js";
import { text } from "./site.en.js";

export function offerOtherProblem(widget: HTMLElement): void {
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
    const box = widget.shadowRoot?.querySelector<HTMLTextAreaElement>("textarea[part=paste]");
    link.onclick = () => addPaste(belongsTo, box?.value ?? "");
    offer.scrollIntoView({ block: "nearest" });
  });
}
