// The reader's work as plain data, which a page may store and give back later.
import type { WidgetState } from "./events.js";

/** What a view sees of it. A key starts with a word for its kind, such as "match". */
export interface Entries {
  /** The value may come from anywhere, so the view must check it. */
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

export class SavedState implements Entries {
  /** As JSON, so that nobody shares an object with it. */
  readonly #entries = new Map<string, string>();

  constructor(private readonly changed: (entries: WidgetState) => void) {}

  get all(): WidgetState {
    return Object.fromEntries([...this.#entries.keys()].map((key) => [key, this.read(key)]));
  }

  read(key: string): unknown {
    return JSON.parse(this.#entries.get(key) ?? "null");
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
    const before = this.#entries.get(key);
    try {
      // `stringify` gives undefined for a function, and throws for a cycle.
      const json = (JSON.stringify(value) as string | undefined) ?? "null";
      if (json === "null") this.#entries.delete(key);
      else this.#entries.set(key, json);
    } catch {
      // It is not plain data.
    }
    return this.#entries.get(key) !== before;
  }
}
