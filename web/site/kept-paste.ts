// Keeps the check view's paste across a reload. The site does this, so that the widget never
// touches the storage of a page that hosts it.
import { find } from "./dom.js";
import { watchWidget } from "./widget-state.js";

/** A page's translations share one paste, which is kept under the English page's path. */
const englishPage = find(".languages [hreflang=en]", HTMLAnchorElement).href;
const keyOf = (page: string): string => `stone-game-paste ${new URL(page, englishPage).pathname}`;
const key = keyOf("");

/** Storage may be forbidden or full, and the box works without it. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const boxOf = ({ shadowRoot }: HTMLElement): HTMLTextAreaElement | null | undefined =>
  shadowRoot?.querySelector("textarea[part=paste]");

/**
 * Puts `paste` into the editor when that first appears. Code is not run until the reader presses
 * the button.
 */
function restore(widget: HTMLElement, paste: string): void {
  const stop = watchWidget(widget, () => {
    const box = boxOf(widget);
    if (!box) return;
    stop();
    box.value = paste;
    box.dispatchEvent(new Event("input"));
  });
}

/** Copies this page's paste to `page`, a relative URL. */
export function carryPaste(page: string): void {
  withStorage((storage) => storage.setItem(keyOf(page), storage.getItem(key) ?? ""));
}

export function keepPaste(widget: HTMLElement): void {
  const kept = withStorage((storage) => storage.getItem(key));
  if (kept) restore(widget, kept);
  widget.addEventListener("input", () => {
    const box = boxOf(widget);
    if (!box) return;
    withStorage((storage) => {
      // Remove the old paste first, so that it cannot come back if the new one does not fit in
      // storage.
      storage.removeItem(key);
      storage.setItem(key, box.value);
    });
  });
}
