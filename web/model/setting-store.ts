import type { LazyMessage } from "../text/language.js";
import { converted, isRetired } from "./conversions.js";
import { registered } from "./games.js";
import { noPlace, placeNames, Places } from "./places.js";
import type { ProseLink } from "./prose-link.js";
import {
  about,
  completed,
  defaults,
  differ,
  isUnset,
  readSetting,
  settingNames,
  type SettingName,
  type Settings,
} from "./settings.js";
import type { WidgetError } from "./widget-error.js";

/** What undoes a jump from one view to another. */
interface WayBack {
  label: LazyMessage;
  /** The settings that the jump changed, as they were before it. */
  settings: Partial<Settings>;
}

/** One widget's settings, which both the page's author and its reader change. */
export class SettingStore {
  values: Readonly<Settings> = defaults;
  /**
   * The error of each setting that was given an invalid value. The setting keeps its last valid
   * one.
   */
  readonly errors = new Map<SettingName, WidgetError>();
  /** What is wrong with the link that was followed last. It lasts until the next change. */
  linkError: WidgetError | undefined;
  /** Who made the last change. */
  changedBy: "author" | "reader" = "author";
  /**
   * The settings that the reader changed last. A step that the reader reached is cleared with a new
   * game, but the author's stays.
   */
  readonly #readers = new Set<string>();
  readonly #given = new Map<string, unknown>();
  /** What the author gave, whatever the reader has changed since. */
  readonly #authors = new Map<string, unknown>();
  /** What the link that was followed last has set. */
  #linked: Partial<Settings> = {};
  readonly #places = new Places();
  /** The latest is last. */
  #waysBack: WayBack[] = [];
  /** As it was given, since a name that is unknown now may be registered later. */
  #game: unknown;

  /** The label of the button that undoes the latest jump, if there is one to undo. */
  get wayBack(): LazyMessage | undefined {
    return this.#waysBack.at(-1)?.label;
  }

  /** The author sets an attribute or a property. */
  assign(name: SettingName, value: unknown): void {
    const before = this.values;
    this.#set(name, value);
    if (isUnset(name, value)) this.#authors.delete(name);
    else if (!this.errors.has(name)) this.#authors.set(name, this.#given.get(name));
    this.#readers.delete(name);
    this.changedBy = "author";
    // The page has put something else on show, so the reader is no longer where a jump led.
    if (before.game !== this.values.game || before.view !== this.values.view) this.#waysBack = [];
    for (const [key, place] of Object.entries(this.#places.after(before, this.values)))
      if (this.#readers.has(key)) this.#set(key as SettingName, place);
  }

  /**
   * Applies the reader's changes. Returns them, together with any other changes that they caused.
   * With the label of a `wayBack`, the change is a jump to another view, which can be undone.
   */
  change(asked: Partial<Settings>, wayBack?: LazyMessage): Partial<Settings> {
    const [before, now] = [this.values, { ...this.values, ...asked }];
    const moved = Object.entries(this.#places.after(before, now)).filter(
      ([name, value]) => value !== before[name as SettingName],
    );
    // Always include the steps, even if they were not set, so that listeners can reset theirs.
    const steps = differ("track", before, now) && { step: null, from: null, to: null };
    const changes = { ...steps, ...Object.fromEntries(moved), ...asked };
    for (const [name, value] of Object.entries(changes)) {
      this.#set(name as SettingName, value);
      this.#readers.add(name);
    }
    this.changedBy = "reader";
    // If a view fails to open, the one before it stays on screen, and can ask for the jump again.
    if (wayBack && before.view !== now.view) {
      const earlier = Object.entries(before).filter(([name]) => name in changes);
      this.#waysBack.push({ label: wayBack, settings: Object.fromEntries(earlier) });
    }
    return changes;
  }

  /**
   * The figure that a link names: the author's, with the link's settings on top. So a phrase shows
   * the same whatever was done before it.
   */
  targetOf({ settings }: ProseLink): Settings {
    const given: Partial<Settings> = converted(Object.fromEntries(this.#authors));
    const [own, linked] = [completed(given), completed({ ...given, ...settings })];
    // The author's steps may not exist for another input.
    const place = differ("track", own, linked) && noPlace;
    // With no step, playback starts from the first.
    return { ...linked, ...place, ...(settings.autoplay && { step: null }), ...settings };
  }

  /** Returns the changes that a link asks for. The reader keeps choices such as the code's language. */
  takeLink(link: ProseLink): Partial<Settings> {
    const target = this.targetOf(link);
    const named = { ...this.#linked, ...link.settings };
    const isChanged = (name: SettingName): boolean =>
      placeNames.includes(name) ||
      (target[name] !== this.values[name] && (name in named || "invalidates" in about(name)));
    this.#linked = link.settings;
    this.#waysBack = [];
    return Object.fromEntries(settingNames.filter(isChanged).map((name) => [name, target[name]]));
  }

  /** Forgets the latest jump, and returns the changes that undo it. */
  takeWayBack(): Partial<Settings> {
    return this.#waysBack.pop()?.settings ?? {};
  }

  /** A game has been registered, which may be this widget's. */
  followRegistration(): void {
    if (this.errors.has("game") || registered.has(this.values.game))
      this.assign("game", this.#game);
  }

  #set(name: SettingName, value: unknown): void {
    this.linkError = undefined;
    if (name === "game") this.#game = value;
    try {
      if (isUnset(name, value)) this.#given.delete(name);
      else this.#given.set(name, isRetired(name, value) ? value : readSetting(name, value));
      this.values = completed(converted(Object.fromEntries(this.#given)));
      this.errors.delete(name);
    } catch (error) {
      this.errors.set(name, error as WidgetError);
    }
  }
}
