import { asWidgetError, type WidgetError } from "../../model/widget-error.js";

/** A further question that an open view asks. Only the newest one's answer is ever kept. */
export class LatestRequest<Asked, Found> {
  error: WidgetError | undefined;
  #last: { asked: Asked; found: Found } | undefined;
  #asking: { asked: Asked; work: AbortController } | undefined;

  constructor(
    private readonly find: (asked: Asked, signal: AbortSignal) => Promise<Found>,
    private readonly changed: () => void,
  ) {}

  /** Undefined until it is found: an answer is never given for another question than its own. */
  answerTo(asked: Asked): Found | undefined {
    return this.#last?.asked === asked ? this.#last.found : undefined;
  }

  /** Does nothing if that is already being asked, or was the last to be. */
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
