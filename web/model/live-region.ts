// The text of one ARIA live region.

/** Longer than the gap between two keystrokes, so that the values on the way are not spoken. */
const settleMs = 700;

export class LiveRegion {
  text = "";

  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {}

  say(text: string): void {
    clearTimeout(this.#timer);
    if (!text && !this.text) return;
    // A live region speaks only when its text changes, so add a space to repeat the same words.
    this.text = text && text === this.text ? `${text}\u00a0` : text;
    this.changed();
  }

  /** Empties the region now, and speaks once nothing newer has come for a moment. */
  sayWhenSettled(text: () => string): void {
    this.say("");
    this.#timer = setTimeout(() => this.say(text()), settleMs);
  }
}
