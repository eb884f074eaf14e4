// The reader's work in localStorage, in the format of docs/practice.md. Each entry is an item of its
// own, so that a tab writes only what it has changed.
import { attempt } from "../../model/saved-state.js";

const prefix = "stone-game:";
/** A change of format needs a new version. Items of any other version are left alone. */
const versioned = `${prefix}1:`;

interface Item {
  /** When it was written, in milliseconds since 1970. */
  time: number;
  value: unknown;
}

export class Store {
  /** `storage` is a function, because merely naming a blocked storage throws. */
  constructor(private readonly storage: () => Storage) {}

  /** The newest first. */
  get keys(): string[] {
    return this.#names(versioned)
      .map((name) => name.slice(versioned.length))
      .map((key) => ({ key, time: Number(this.#item(key)?.time) || 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ key }) => key);
  }

  /** Null if there is no such entry. The caller must check the value's type. */
  read(key: string): unknown {
    return this.#item(key)?.value ?? null;
  }

  /** Null deletes the entry. Returns whether the browser took the change. */
  write(key: string, value: unknown): boolean {
    const item: Item = { time: Date.now(), value };
    const done = attempt(() => {
      if (value === null) this.storage().removeItem(versioned + key);
      else this.storage().setItem(versioned + key, JSON.stringify(item));
      return true;
    });
    return done ?? false;
  }

  /** Deletes the items of every version. */
  clear(): void {
    for (const name of this.#names(prefix)) this.storage().removeItem(name);
  }

  #item(key: string): Item | null | undefined {
    const json = attempt(() => this.storage().getItem(versioned + key)) ?? "null";
    return attempt(() => JSON.parse(json) as Item | null);
  }

  #names(start: string): string[] {
    const names = attempt(() => Object.keys(this.storage())) ?? [];
    return names.filter((name) => name.startsWith(start));
  }
}

export const store = new Store(() => localStorage);
