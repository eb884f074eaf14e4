// Ties a page's widgets to the store. They then store nothing themselves.
import { work } from "./work.js";

export function giveWork(widget: HTMLElementTagNameMap["stone-game"]): void {
  widget.restoreState(Object.fromEntries(work.keys.map((key) => [key, work.read(key)])));
}

/** Call it once, before the element is defined. */
export function keepWork(): void {
  document.addEventListener("stone-game-state", ({ detail }) => {
    for (const [key, value] of Object.entries(detail)) work.write(key, value);
  });
  void customElements.whenDefined("stone-game").then(() => {
    document.querySelectorAll("stone-game").forEach(giveWork);
  });
}
