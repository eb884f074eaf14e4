// Ties a page's widgets to the store. The element itself never touches storage.
import { work } from "./work.js";

/** Call it once, before the element is defined. */
export function keepWork(): void {
  document.addEventListener("stone-game-state", ({ detail }) => {
    for (const [key, value] of Object.entries(detail)) work.write(key, value);
  });
  void customElements.whenDefined("stone-game").then(() => {
    const state = Object.fromEntries(work.keys.map((key) => [key, work.read(key)]));
    for (const widget of document.querySelectorAll("stone-game")) widget.restoreState(state);
  });
}
