// Keeps the code that a reader types into one widget, and its history, for as long as the tab is open.
import type { WidgetState } from "../model/events.js";
import { partsOf } from "../model/history.js";
import { attempt, fieldsOf } from "../model/saved-state.js";

const isText = (key: string): boolean => partsOf(key).kind !== undefined;
/** An `editor` entry says which of a problem's drafts is open. */
const isKept = (key: string): boolean => isText(key) || key.startsWith("editor ");
const keptOf = (state: unknown): WidgetState =>
  Object.fromEntries(Object.entries(fieldsOf(state)).filter(([key]) => isKept(key)));

/** In characters. Browsers give an origin about five million. */
const hugeEntry = 500_000;
const withoutHuge = (state: WidgetState): WidgetState =>
  Object.fromEntries(
    Object.entries(state).filter(([, value]) => JSON.stringify(value).length < hugeEntry),
  );

/** The widget that uses each storage key. */
const owners = new Map<string, Element>();
/** A widget may arrive before the one that it replaces has heard that it is gone. */
const isTaken = (key: string): boolean => owners.get(key)?.isConnected === true;

/** A fragment such as `#/lesson` is a single-page site's route. Any other is a place in the page. */
function pageAddress(): string {
  const route = /^#[/!][^?]*/.exec(location.hash)?.[0] ?? "";
  return location.pathname + location.search + route;
}

/** Widgets that share a name are numbered in the order in which they enter the page. */
function freeKey(name: string): string {
  for (let number = 1; ; number++) {
    const key = `stone-game-drafts ${pageAddress()} ${name} ${String(number)}`;
    if (!isTaken(key)) return key;
  }
}

export class TabDrafts {
  #key = "";
  #isStored = false;
  #isOff = false;

  constructor(private readonly widget: Element) {}

  /** `name` tells the widget from others in its page. One that is only moved keeps its key. */
  arrive(name: string): void {
    if (!this.#key || isTaken(this.#key)) this.#key = freeKey(name);
    owners.set(this.#key, this.widget);
  }

  leave(): void {
    if (owners.get(this.#key) === this.widget) owners.delete(this.#key);
  }

  read(): WidgetState {
    const json = this.#isOff ? null : attempt(() => sessionStorage.getItem(this.#key));
    if (!json) return {};
    this.#isStored = true;
    return keptOf(attempt((): unknown => JSON.parse(json)));
  }

  /** `changed` holds the entries of the widget's state that have just changed. */
  follow(changed: WidgetState, wholeState: () => WidgetState): void {
    if (this.#isOff || !Object.keys(changed).some(isKept)) return;
    const kept = keptOf(wholeState());
    if (Object.keys(kept).some(isText)) {
      // One huge paste, which stays in the history, must not stop all later code from being stored.
      if (!this.#store(kept)) this.#store(withoutHuge(kept));
    } else this.#remove();
  }

  /** The page keeps the drafts from now on. A copy here would go out of date. */
  turnOff(): void {
    this.#isOff = true;
    this.#remove();
  }

  /** Returns whether it fitted. */
  #store(state: WidgetState): boolean {
    const fits = attempt(() => {
      sessionStorage.setItem(this.#key, JSON.stringify(state));
      return (this.#isStored = true);
    });
    return fits ?? false;
  }

  #remove(): void {
    if (this.#isStored) attempt(() => sessionStorage.removeItem(this.#key));
    this.#isStored = false;
  }
}
