import type { Design } from "./snippets.js";

/** Wait this long after a keystroke, so that half-typed values are not measured. */
const settleMs = 150;

/** Caches one measurement of the latest design.  */
export class Measurement<Found> {
  #key: string | undefined;
  #found: Found | undefined;
  #work = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly measure: (design: Design, signal: AbortSignal) => Promise<Found>,
    private readonly changed: () => void,
  ) {}

  /** Undefined until the measurement is ready. `changed` is called then. */
  of(design: Design): Found | undefined {
    const key = JSON.stringify(design);
    if (key === this.#key) return this.#found;
    this.#key = key;
    this.#found = undefined;
    this.#work.abort();
    clearTimeout(this.#timer);
    const { signal } = (this.#work = new AbortController());
    this.#timer = setTimeout(() => void this.#take(design, signal), settleMs);
    return undefined;
  }

  async #take(design: Design, signal: AbortSignal): Promise<void> {
    try {
      const found = await this.measure(design, signal);
      signal.throwIfAborted();
      this.#found = found;
      this.changed();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
