// The items of a browser's storage whose names share a prefix. Each holds one value and its time.
import { isTime } from "../../model/history.js";
import { attempt, fieldsOf } from "../../model/saved-state.js";

export interface Item {
  /** When it was written, in milliseconds since 1970. */
  time: number;
  value: unknown;
}

export function isItem(item: unknown): item is Item {
  const { time, value } = fieldsOf(item);
  return isTime(time) && value !== undefined;
}

/** Functions, because merely naming a blocked storage throws. */
export type Storages = Record<"local" | "session", () => Storage>;

export class Items {
  constructor(
    private readonly storage: () => Storage,
    private readonly prefix: string,
  ) {}

  get keys(): string[] {
    return (attempt(() => Object.keys(this.storage())) ?? [])
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => name.slice(this.prefix.length));
  }

  get(key: string): Item | undefined {
    const item = attempt((): unknown =>
      JSON.parse(this.storage().getItem(this.prefix + key) ?? "null"),
    );
    return isItem(item) ? item : undefined;
  }

  /** Undefined deletes the item. Returns whether the browser took the change. */
  set(key: string, item: Item | undefined): boolean {
    const done = attempt(() => {
      if (item) this.storage().setItem(this.prefix + key, JSON.stringify(item));
      else this.storage().removeItem(this.prefix + key);
      return true;
    });
    return done ?? false;
  }

  clear(): void {
    for (const key of this.keys) this.set(key, undefined);
  }
}

/** One tab's items. What its storage refuses lasts as long as the page. */
export class TabItems extends Items {
  readonly #refused = new Map<string, Item>();

  override get keys(): string[] {
    return [...new Set([...super.keys, ...this.#refused.keys()])];
  }

  override get(key: string): Item | undefined {
    return this.#refused.get(key) ?? super.get(key);
  }

  override set(key: string, item: Item | undefined): boolean {
    if (super.set(key, item) || !item) this.#refused.delete(key);
    else this.#refused.set(key, structuredClone(item));
    return true;
  }
}
