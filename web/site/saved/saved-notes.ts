// What a page says about saved work: that it cannot be kept, that another tab's differs, and how to
// clear it.
import { problemOf } from "../../model/problem.js";
import type { Settings } from "../../model/settings.js";
import { find } from "../shared/dom.js";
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

/** An editor whose text is saved. */
export interface DraftEditor {
  /** The key of the draft that it shows. Undefined while it is out of sight. */
  key(): string | undefined;
  /** Shows what the store now holds under that key. */
  reread(key: string): void;
}

/** The editor of a widget's check view. */
export function checkEditor(widget: HTMLElement, settings: () => Settings): DraftEditor {
  const element = widget as HTMLElementTagNameMap["stone-game"];
  return {
    key() {
      if (settings().view !== "check" || !("saveState" in widget)) return undefined;
      const problem = problemOf(settings());
      return `draft ${problem} ${String(element.saveState()[`editor ${problem}`])}`;
    },
    reread: (key) => element.restoreState({ [key]: work.read(key) }),
  };
}

/** Returns the function to call when the editor may show another draft. */
export function wireSavedNotes(editor: DraftEditor): () => void {
  const [unsaved, conflict] = [find("#unsaved", HTMLElement), find("#other-draft", HTMLElement)];
  const draftKey = (): string => editor.key() ?? "";
  const show = (): void => {
    const key = editor.key();
    unsaved.hidden = !(key && work.isUnsaved(key));
    conflict.hidden = !(key && typeof work.otherDraft(key) === "string");
  };
  find("#swap-drafts", HTMLButtonElement).addEventListener("click", () => {
    work.swap(draftKey());
    editor.reread(draftKey());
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
