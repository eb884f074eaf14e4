// Adds work from elsewhere, such as a file or an earlier release, and loses none that is here.
import { draftKey, isVersion, keepVersion, partsOf, replaceDraft } from "../../model/history.js";
import type { Entries } from "../../model/saved-state.js";
import type { Item } from "./items.js";
import type { Store } from "./store.js";

/** Returns whether any draft differed from ours, and so went into the history. */
export function merge(store: Store, items: [string, Item][]): boolean {
  let differs = false;
  // A time from a fast clock would outrank all that the reader does next.
  const past = (time: number): number => Math.min(time, Date.now());
  for (const [key, { time, value }] of items) {
    const { kind, problem } = partsOf(key);
    const ours = store.item(key)?.value;
    if (kind === "history" && isVersion(value))
      keepVersion(store, draftKey(problem, value.language), value.text, past(value.time));
    else if (ours === undefined || (key.startsWith("hints ") && Number(value) > Number(ours)))
      store.write(key, value, past(time));
    else if (kind === "draft" && value !== ours) {
      keepVersion(store, key, value, past(time));
      differs = true;
    }
  }
  return differs;
}

/** Opens `paste` in a problem's editor, as the draft `name`. The history keeps what that held. */
export function addPaste(store: Entries, problem: string, paste: string, name = "text"): void {
  replaceDraft(store, draftKey(problem, name), paste);
  store.write(`editor ${problem}`, name);
}
