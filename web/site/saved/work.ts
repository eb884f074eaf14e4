// What one tab reads from the store and writes to it, so that two tabs never destroy each other's drafts.
import { Store, store } from "./store.js";

const isDraft = (key: string): boolean => key.startsWith("draft ");
/** There is one of these for every input, so the oldest are dropped. */
const isRound = (key: string): boolean => /^(match|quiz) /.test(key);
const mostRounds = 30;

/** The list to which a draft goes when another tab writes over it. */
const displacedKey = (key: string): string => `displaced ${key}`;

export class Work {
  /** Each draft as this tab last read or wrote it. */
  readonly #seen = new Map<string, unknown>();
  readonly #unsaved = new Set<string>();

  /** `own` holds a copy of the drafts that this tab has written. After a reload, those win. */
  constructor(
    private readonly shared: Store,
    private readonly own: Store,
  ) {}

  get keys(): string[] {
    return [...new Set([...this.shared.keys, ...this.own.keys])];
  }

  /** Null if there is no such entry. The caller must check the value's type. */
  read(key: string): unknown {
    const value = this.own.read(key) ?? this.shared.read(key);
    if (isDraft(key) && !this.isUnsaved(key)) this.#seen.set(key, value);
    return value;
  }

  /** Null deletes the entry. */
  write(key: string, value: unknown): void {
    if (isRound(key)) this.#dropRounds(mostRounds - 1, key);
    if (isDraft(key)) this.#writeDraft(key, value);
    // What does not reach the shared store at least outlives a reload.
    else this.own.write(key, this.shared.write(key, value) ? null : value);
  }

  /** Whether the browser refused this tab's latest version of a draft. */
  isUnsaved(key: string): boolean {
    return this.#unsaved.has(key);
  }

  /** What another tab has saved under a draft's key, if that differs from this tab's. Else null. */
  otherDraft(key: string): unknown {
    if (this.isUnsaved(key)) return null;
    return this.#foreign(key) ?? this.#displaced(key)[0] ?? null;
  }

  /** Takes `otherDraft`, and puts this tab's own after any further ones. */
  swap(key: string): void {
    const [own, other] = [this.#seen.get(key) ?? null, this.otherDraft(key)];
    this.write(key, other);
    this.#displace(key, [...this.#displaced(key), own]);
  }

  /** Deletes the other tabs' drafts. */
  keepOwn(key: string): void {
    this.write(key, this.#seen.get(key) ?? null);
    this.shared.write(displacedKey(key), null);
  }

  clear(): void {
    this.shared.clear();
    this.own.clear();
    this.#seen.clear();
  }

  #writeDraft(key: string, draft: unknown): void {
    const foreign = this.#foreign(key);
    // An older copy must not win if the new one does not fit.
    if (!this.own.write(key, draft)) this.own.write(key, null);
    const store = (): boolean =>
      (foreign === null || this.#displace(key, [foreign, ...this.#displaced(key)])) &&
      this.shared.write(key, draft);
    let fits = store();
    if (!fits) {
      // A draft is worth more than any match.
      this.#dropRounds(0);
      fits = store();
    }
    if (fits) {
      this.#seen.set(key, draft);
      this.#unsaved.delete(key);
    } else this.#unsaved.add(key);
  }

  #foreign(key: string): unknown {
    const stored = this.shared.read(key);
    return stored === this.#seen.get(key) ? null : stored;
  }

  /** Without this tab's own draft, which its next edit supersedes. */
  #displaced(key: string): unknown[] {
    const drafts: unknown = this.shared.read(displacedKey(key));
    return Array.isArray(drafts) ? drafts.filter((draft) => draft !== this.#seen.get(key)) : [];
  }

  #displace(key: string, drafts: unknown[]): boolean {
    return this.shared.write(displacedKey(key), [...new Set(drafts)].filter(Boolean));
  }

  #dropRounds(kept: number, except?: string): void {
    const rounds = this.shared.keys.filter((key) => isRound(key) && key !== except);
    for (const key of rounds.slice(kept)) this.shared.write(key, null);
  }
}

export const work = new Work(store, new Store(() => sessionStorage));
