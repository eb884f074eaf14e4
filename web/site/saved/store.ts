// The reader's work in localStorage, in the format of docs/practice.md. Widgets and tabs all read it
// afresh, and each entry is an item of its own, so nobody writes over what they have not seen.
import { keepVersion, partsOf, versionKey } from "../../model/history.js";
import type { Entries } from "../../model/saved-state.js";
import { Items, TabItems, type Item, type Storages } from "./items.js";

/** These say what is open. A tab keeps to the first value that it reads, until it writes another. */
const isChoice = (key: string): boolean => /^(editor .+|language|own-game)$/.test(key);

export class Store implements Entries {
  /** When the work was last cleared, and how far the migration got. */
  readonly marks: Items;
  /** Called after each write. */
  onWrite: (() => void) | undefined;
  readonly #shared: Items;
  /** What localStorage has refused. It counts as written, and is offered again later. */
  readonly #unsaved: TabItems;
  readonly #choices: TabItems;
  readonly #clearedAtStart: number;

  /** `path` is the site's folder, which tells it from another copy on the same origin. */
  constructor({ local, session }: Storages, path: string) {
    // Release 1.2 clears all that starts with "stone-game:", so these names must not.
    const prefix = `stone-game/2 ${path} `;
    this.#shared = new Items(local, `${prefix}work `);
    this.marks = new Items(local, `${prefix}mark `);
    this.#unsaved = new TabItems(session, `${prefix}unsaved `);
    this.#choices = new TabItems(session, `${prefix}choice `);

    const time = (this.#clearedAtStart = this.#clearedAt);
    const tabMarks = new Items(session, `${prefix}mark `);
    if (time > (tabMarks.get("cleared")?.time ?? 0)) {
      this.#unsaved.clear();
      this.#choices.clear();
      tabMarks.set("cleared", { time, value: true });
    }
    this.#retry();
  }

  get keys(): string[] {
    const unsaved = this.unsavedKeys;
    return [
      ...this.#shared.keys.filter((key) => !unsaved.includes(key)),
      ...unsaved.filter((key) => this.item(key)),
    ];
  }

  get unsavedKeys(): string[] {
    return this.#unsaved.keys;
  }

  /** Whether any tab has cleared the work since this page loaded. The page then writes no more. */
  get wasCleared(): boolean {
    return this.#clearedAt > this.#clearedAtStart;
  }

  item(key: string): Item | undefined {
    const item = this.#unsaved.get(key) ?? this.#shared.get(key);
    return item?.value === null ? undefined : item;
  }

  read(key: string): unknown {
    const item = this.item(key) ?? { time: 0, value: null };
    if (!isChoice(key)) return item.value;
    if (!this.#choices.get(key)) this.#choices.set(key, item);
    return this.#choices.get(key)?.value;
  }

  write(key: string, value: unknown, time = Date.now()): void {
    if (this.wasCleared) return;
    const item = { time, value };
    if (isChoice(key)) this.#choices.set(key, item);
    if (JSON.stringify(value) === JSON.stringify(this.item(key)?.value ?? null)) return;
    if (this.#save(key, item)) this.#retry();
    else this.#unsaved.set(key, item);
    this.onWrite?.();
  }

  /** Each tab, this one too, drops what it alone holds when its page next loads. */
  clear(): void {
    const time = Math.max(Date.now(), this.#clearedAt + 1);
    for (const items of [this.#shared, this.#unsaved, this.#choices]) items.clear();
    this.marks.set("cleared", { time, value: true });
  }

  get #clearedAt(): number {
    return this.marks.get("cleared")?.time ?? 0;
  }

  #retry(): void {
    for (const key of this.unsavedKeys) {
      const item = this.#unsaved.get(key);
      if (item) this.#save(key, item);
    }
  }

  /** Returns whether the item is now in localStorage. */
  #save(key: string, item: Item): boolean {
    const old = this.#shared.get(key);
    const isOnlyCopy = this.#isOnlyCopy(key, old?.value, item.value);
    if (!this.#put(key, item)) return false;
    // The new text goes first, as that may make the room for the old one.
    if (isOnlyCopy && !this.#saveAsVersion(key, old?.value)) {
      this.#shared.set(key, old);
      return false;
    }
    return this.#unsaved.set(key, undefined);
  }

  /**
   * Whether localStorage may lack any other copy of the draft `old`. Its writer had one made, unless
   * it could not see that text, or the version or the draft to which it moved was refused.
   */
  #isOnlyCopy(key: string, old: unknown, text: unknown): boolean {
    const { kind, problem } = partsOf(key);
    if (kind !== "draft" || typeof old !== "string" || old === text) return false;
    return this.unsavedKeys.some(
      (unsaved) => text === null || unsaved === key || unsaved === versionKey(problem, old),
    );
  }

  /** Returns whether that fitted. If not, it has changed nothing. */
  #saveAsVersion(key: string, text: unknown): boolean {
    let fits = true;
    const direct: Entries = {
      keys: this.#shared.keys,
      read: (name) => this.#shared.get(name)?.value ?? null,
      write: (name, value) => void (fits &&= this.#put(name, { time: Date.now(), value })),
    };
    keepVersion(direct, key, text);
    return fits;
  }

  #put(key: string, item: Item): boolean {
    return this.#shared.set(key, item.value === null ? undefined : item);
  }
}
