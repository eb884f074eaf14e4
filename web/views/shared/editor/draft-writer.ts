// Saves the edits made in one editor, and decides which of the texts before them the history keeps.
import { keepVersion } from "../../../model/history.js";
import type { Entries } from "../../../model/saved-state.js";
import { isPasted } from "./edits.js";

/** To delete this many characters, key by key, is only to correct a slip. */
const longestSlip = 20;

export class DraftWriter {
  /** The text that the last key left, the longest text on the way to it, and whether that is kept. */
  #typed: { text: string; longest: string; isKept: boolean } | undefined;

  constructor(private readonly entries: Entries) {}

  /**
   * A stretch of typing makes one version, of the text that it started from. A paste, a cut and any
   * change from elsewhere end the stretch. Text that is not the reader's own work deletes the draft.
   */
  write(key: string, before: string, after: string, isOwnWork: boolean): void {
    const old = this.entries.read(key);
    const isKey = !isPasted(before, after) && !isPasted(after, before);
    const stretch = isKey && this.#typed?.text === old ? this.#typed : undefined;
    const earlier = stretch?.longest ?? before;
    // A letter between two deletions does not make the first one a slip.
    const startsAfresh =
      after.length >= earlier.length || (stretch?.isKept && after.length >= before.length);
    const longest = startsAfresh ? after : earlier;
    const isKept = stretch !== undefined && longest.length - after.length > longestSlip;
    if (!stretch && old !== after) keepVersion(this.entries, key, old);
    if (isKept) keepVersion(this.entries, key, longest);
    this.entries.write(key, isOwnWork ? after : null);
    this.#typed = isKey ? { text: after, longest, isKept } : undefined;
  }

  /** Makes the next edit keep the text as it is now. */
  checkpoint(): void {
    this.#typed = undefined;
  }
}
