// Keeps the reader's code through a reload. The page around a frame cannot reach the widget to do it.
import type { WidgetState } from "../../model/events.js";
import { attempt } from "../saved/store.js";

/** The drafts last as long as the tab. Where storage is blocked, they last as long as the frame. */
export function keepDrafts(widget: HTMLElementTagNameMap["stone-game"]): void {
  // A tab's frames share their storage, so each exercise goes by its own address.
  const key = `stone-game-embed ${location.search}`;
  void customElements.whenDefined("stone-game").then(() => {
    attempt(() =>
      widget.restoreState(JSON.parse(sessionStorage.getItem(key) ?? "{}") as WidgetState),
    );
  });
  widget.addEventListener("stone-game-state", () => {
    const drafts = Object.entries(widget.saveState()).filter(([name]) =>
      /^(draft|editor) /.test(name),
    );
    if (drafts.length > 0)
      attempt(() => sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(drafts))));
  });
}
