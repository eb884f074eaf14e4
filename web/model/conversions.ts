// Converts the settings in links and snippets from earlier releases into today's.
import type { SettingName } from "./settings.js";

type Given = Partial<Record<SettingName, unknown>>;

const says = (value: unknown, word: string): boolean =>
  typeof value === "string" && value.trim().toLowerCase() === word;

/** Whether only an earlier release gave the setting this value. `converted` removes it. */
export const isRetired = (name: string, value: unknown): boolean =>
  name === "mistake" && says(value, "check");

/** The check view began as one of the mistakes: `view=mistakes&mistake=check`. */
export function converted<Values extends Given>(given: Values): Values {
  const { mistake, ...others } = given;
  if (!isRetired("mistake", mistake)) return given;
  return (says(given.view, "mistakes") ? { ...others, view: "check" } : others) as Values;
}
