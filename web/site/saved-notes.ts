// What a page says about saved work: that it cannot be kept, that another tab's differs, and how to
// clear it.
import { problemOf } from "../model/problem.js";
import type { Settings } from "../model/settings.js";
import { find } from "./dom.js";
import { store } from "./store.js";
import { work } from "./work.js";

function wireClear(): void {
  const button = find("#clear-work", HTMLButtonElement);
  button.addEventListener("click", () => {
    if (!confirm(button.dataset.question)) return;
    work.clear();
    location.reload();
  });
  // Cleared in another tab: this tab's own copies must not bring the drafts back.
  addEventListener("storage", ({ newValue }) => {
    if (newValue === null && store.keys.length === 0) work.clear();
  });
}

/** Returns the function to call when the first widget's `settings` have changed. */
export function wireSavedNotes(widget: HTMLElement, settings: () => Settings): () => void {
  const element = widget as HTMLElementTagNameMap["stone-game"];
  const [unsaved, conflict] = [find("#unsaved", HTMLElement), find("#other-draft", HTMLElement)];
  /** Of the draft in the editor. */
  const draftKey = (): string => {
    const problem = problemOf(settings());
    return `draft ${problem} ${String(element.saveState()[`editor ${problem}`])}`;
  };
  const show = (): void => {
    const isEditing = settings().view === "check" && "saveState" in widget;
    unsaved.hidden = !(isEditing && work.isUnsaved(draftKey()));
    conflict.hidden = !(isEditing && typeof work.otherDraft(draftKey()) === "string");
  };
  find("#swap-drafts", HTMLButtonElement).addEventListener("click", () => {
    const key = draftKey();
    work.swap(key);
    element.restoreState({ [key]: work.read(key) });
    show();
  });
  find("#keep-draft", HTMLButtonElement).addEventListener("click", () => {
    work.keepOwn(draftKey());
    show();
  });
  addEventListener("storage", show);
  addEventListener("stone-game-state", show);
  void customElements.whenDefined("stone-game").then(show);
  wireClear();
  return show;
}
