// Rate-limits writes to the browser's history. Safari throws at the 101st in 30 seconds, which
// playback, a held key or quick taps would reach. Each write adds one to a counter, which drops by
// one every half second: at most 30 + 60 writes in that time. A write over the limit waits, and a
// newer one replaces it.
import { fromQuery, toQuery } from "./address.js";

const expireEveryMs = 500;
/**
 * New entries have a higher limit, so that Back stays exact while changes of step are being
 * delayed.
 */
const writeLimits = { replace: 10, push: 30 };

interface Write {
  kind: keyof typeof writeLimits;
  query: string;
}

const shownQuery = (): string => toQuery(fromQuery(location.search));

export class HistoryWriter {
  #waiting: Write | undefined;
  #recentWrites = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** `shown` reads the query that is in the address bar, as far as the page cares about it. */
  constructor(private readonly shown = shownQuery) {}

  push(query: string): void {
    // First write the final state of the entry that is being left.
    if (this.#recentWrites < writeLimits.push) this.#flush();
    this.#offer({ kind: "push", query });
  }

  replace(query: string): void {
    this.#offer({ kind: "replace", ...this.#waiting, query });
  }

  /** Drops the waiting write. After Back or Forward, it belongs to another entry. */
  forget(): void {
    this.#waiting = undefined;
  }

  #offer(write: Write): void {
    this.#waiting = write;
    if (this.#recentWrites < writeLimits[write.kind]) this.#flush();
  }

  #flush(): void {
    if (!this.#waiting) return;
    const { kind, query } = this.#waiting;
    const address = location.pathname + query;
    this.forget();
    if (kind === "push") history.pushState(null, "", address);
    else if (query !== this.shown()) history.replaceState(null, "", address);
    else return;
    this.#recentWrites++;
    this.#timer ??= setInterval(() => this.#expireOne(), expireEveryMs);
  }

  #expireOne(): void {
    this.#recentWrites--;
    this.#flush();
    if (this.#recentWrites > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
