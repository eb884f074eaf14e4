// The menu that every page has: the steps with their ticks, and the language of the code.
import { onOutsideChange } from "../saved/kept-work.js";
import { find } from "../shared/dom.js";
import { wireCodeMenu } from "./code-language.js";
import { isDone, startOf, steps } from "./steps.js";

export function showTicks(): void {
  for (const item of document.querySelectorAll<HTMLElement>("[data-done]"))
    item.classList.toggle("done", isDone(item.dataset.done));
  for (const step of steps)
    for (const link of document.querySelectorAll(`[data-step="${step.step}"] > a`))
      link.setAttribute("href", startOf(step));
}

export function wireMenu(): void {
  const menu = find("#menu", HTMLElement);
  // A link to an anchor of this page would leave the menu open.
  for (const link of menu.querySelectorAll("a"))
    link.addEventListener("click", () => menu.hidePopover());
  wireCodeMenu();
  onOutsideChange(showTicks);
  showTicks();
}
