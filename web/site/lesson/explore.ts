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

  // Keep the anchor out of the URL, or a link copied later would open below the widget.
  const toLesson = find("#to-lesson", HTMLAnchorElement);
  toLesson.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const heading = find(toLesson.hash, HTMLElement);
    // Add a history entry, so that Back returns to the widget.
    history.pushState(null, "", location.pathname + location.search);
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  });
}
