// Which settings, when they change, call for which work.
import type { SettingName, Settings } from "./settings.js";

/** The settings that say which game is solved. */
export const gameSettings: SettingName[] = ["n", "moves", "misere", "piles"];
/** Those that give steps their meaning. */
export const trackSettings: SettingName[] = [...gameSettings, "view", "algorithm"];
/** Those that a view is opened with. The rest only change how it is drawn. */
export const viewSettings: SettingName[] = [
  ...trackSettings,
  "labels",
  "compare",
  "mistake",
  "seed",
  "questions",
];

/** Steps belong to one track, so a change of track clears them. */
export const noSteps = { step: null, from: null, to: null } as const;

export function differ(names: SettingName[], a: Settings | undefined, b: Settings): boolean {
  return names.some((name) => a?.[name] !== b[name]);
}
