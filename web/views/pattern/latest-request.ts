import { asWidgetError, type WidgetError } from "../../model/widget-error.js";

/** Runs an open view's further asynchronous requests, and keeps only the latest one's answer. */
export class LatestRequest<Asked, Found> {
  error: WidgetError | undefined;
  #last: { asked: Asked; found: Found } | undefined;
  #asking: { asked: Asked; work: AbortController } | undefined;

  constructor(
    private readonly find: (asked: Asked, signal: AbortSignal) => Promise<Found>,
    private readonly changed: () => void,
  ) {}

  /** The answer for exactly this request, or undefined if it has not been found. */
  answerTo(asked: Asked): Found | undefined {
    return this.#last?.asked === asked ? this.#last.found : undefined;
  }

  /** Does nothing if this is the same as the latest request. */
  async ask(asked: Asked): Promise<void> {
    if (this.#asking?.asked === asked) return;
    this.stop();
    const { signal } = (this.#asking = { asked, work: new AbortController() }).work;
    try {
      const found = await this.find(asked, signal);
      signal.throwIfAborted();
      this.#last = { asked, found };
    } catch (error) {
      if (signal.aborted) return;
      this.error = asWidgetError(error);
    }
    this.changed();
  }

  stop(): void {
    this.#asking?.work.abort();
    this.#asking = this.error = undefined;
  }
}
