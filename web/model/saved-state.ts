// The reader's work as plain data, which a page may store and give back later.
import type { WidgetState } from "./events.js";

/** A key starts with a word for its kind, such as "match". */
export interface Entries {
  readonly keys: string[];
  /** Null if there is no such entry. The value may come from anywhere, so the caller must check it. */
  read(key: string): unknown;
  /** Null deletes the entry. */
  write(key: string, value: unknown): void;
}

/** The value's fields if it is an object, and else none. */
export const fieldsOf = (value: unknown): Partial<Record<string, unknown>> =>
  typeof value === "object" ? { ...value } : {};

/** Whether the value is a whole number from 0 to `count` - 1. */
export const isIndex = (value: unknown, count: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;

/** Storage may be blocked or full, or hold anything. Everything works without it. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Holds JSON, so that nobody shares an object with it. */
class EntriesInMemory implements Entries {
  readonly #json = new Map<string, string>();

  get keys(): string[] {
    return [...this.#json.keys()];
  }

  read(key: string): unknown {
    return JSON.parse(this.#json.get(key) ?? "null");
  }

  write(key: string, value: unknown): void {
    // `stringify` gives undefined for a function, and throws for a cycle.
    attempt(() => {
      const json = (JSON.stringify(value) as string | undefined) ?? "null";
      if (json === "null") this.#json.delete(key);
      else this.#json.set(key, json);
    });
  }
}

/** One widget's entries. It reports those that the reader changes. */
export class SavedState implements Entries {
  /** The site puts its store here, which other widgets and tabs change too. */
  entries: Entries = new EntriesInMemory();
  /** The JSON of each watched entry, as this widget last read or wrote it. */
  readonly #watched = new Map<string, string>();

  constructor(private readonly changed: (entries: WidgetState) => void) {}

  get keys(): string[] {
    return this.entries.keys;
  }

  get all(): WidgetState {
    return Object.fromEntries(this.keys.map((key) => [key, this.read(key)]));
  }

  read(key: string): unknown {
    return this.entries.read(key);
  }

  /** Reads an entry from which a view makes state of its own. If others change it, the view opens afresh. */
  watch(key: string): unknown {
    this.#watched.set(key, this.#jsonOf(key));
    return this.read(key);
  }

  /** Whether others have changed a watched entry. If so, the watching starts over. */
  takeOutsideChange(): boolean {
    const isChanged = [...this.#watched].some(([key, json]) => json !== this.#jsonOf(key));
    if (isChanged) this.#watched.clear();
    return isChanged;
  }

  write(key: string, value: unknown): void {
    if (this.#set(key, value)) this.changed({ [key]: this.read(key) });
  }

  /** Lays `state` over the entries. Returns whether that changed any. */
  restore(state: unknown): boolean {
    return Object.entries(fieldsOf(state))
      .map(([key, value]) => this.#set(key, value))
      .includes(true);
  }

  #set(key: string, value: unknown): boolean {
    const before = this.#jsonOf(key);
    this.entries.write(key, value);
    const after = this.#jsonOf(key);
    if (this.#watched.has(key)) this.#watched.set(key, after);
    return after !== before;
  }

  #jsonOf(key: string): string {
    return JSON.stringify(this.read(key));
  }
}
