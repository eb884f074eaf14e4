import { pressedKey } from "../../views/shared/input-method.js";
import { find } from "../shared/dom.js";

/** The panel that holds the other views and the rules. It stays open while rules are being changed. */
export function wireExplore(): void {
  const toggle = find("#explore-toggle", HTMLButtonElement);
  const panel = find("#explore", HTMLElement);
  const show = (open: boolean): void => {
    if (!open && panel.contains(document.activeElement)) toggle.focus();
    panel.hidden = !open;
    toggle.ariaExpanded = String(open);
  };
  toggle.addEventListener("click", () => show(panel.hidden));
  const header = find("header", HTMLElement);
  header.addEventListener("keydown", (event) => pressedKey(event) === "Escape" && show(false));
  for (const link of header.querySelectorAll("a"))
    link.addEventListener("click", () => show(false));
}
