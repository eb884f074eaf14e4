import type { ViewName } from "./setting-table.js";
import { about, defaults, differ, settingNames, type Settings } from "./settings.js";

export const placeNames = settingNames.filter((name) => about(name).place);

/** The changes that clear the step, and any other place within a view. */
export const noPlace: Partial<Settings> = Object.fromEntries(
  placeNames.map((name) => [name, defaults[name]]),
);

/** Remembers where the reader was in each view: at which step, or at which part of the map. */
export class Places {
  readonly #left = new Map<ViewName, Settings>();

  /**
   * The step or map position to use after a change of settings: cleared for a new input, and
   * restored on returning to a view.
   */
  after(before: Settings, now: Settings): Partial<Settings> {
    if (!differ("track", before, now)) return {};
    const left = before.view === now.view ? undefined : this.#left.get(now.view);
    this.#left.set(before.view, before);
    const place = left && !differ("track", left, now) ? left : defaults;
    return Object.fromEntries(placeNames.map((name) => [name, place[name]]));
  }
}
