// Types and helpers derived from the table of settings. Attributes, properties and URLs are all
// read here.
import { defaultInput, registered } from "./games.js";
import { levels, settingTable, type Level, type Role } from "./setting-table.js";
import type { SettingType } from "./setting-types.js";

type Table = typeof settingTable;

export type Settings = { [Name in keyof Table]: Table[Name]["default"] };
export type SettingName = keyof Settings;
/** Settings as text, as an element or a query string holds them. */
export type Attributes = Partial<Record<SettingName, string>>;
export type Choice<Name extends SettingName> = Table[Name] extends {
  choices: readonly (infer Value)[];
}
  ? Value & string
  : never;

/** A known bug, which the mistakes view can show. */
export type Bug = Choice<"mistake">;

export const settingNames = Object.keys(settingTable) as SettingName[];

export function about(name: SettingName): SettingType<unknown> & Role {
  return settingTable[name];
}

export const defaults: Readonly<Settings> = Object.fromEntries(
  settingNames.map((name) => [name, about(name).default]),
) as Settings;

/** Fills in what is not given. An input's default depends on the game. A registered game's
 * `revision` rides along, so that settings from before and after a new registration differ. */
export function completed(given: Partial<Settings>): Settings {
  const { game = defaults.game } = given;
  const revision = registered.get(game)?.revision;
  return { ...defaults, ...defaultInput(game), ...given, ...(revision && { revision }) };
}

/** Whether the setting `name` has any effect on the view and the game in `settings`. */
export function applies(name: SettingName, settings: Settings): boolean {
  const { views, games, unless } = about(name);
  if (games?.includes(registered.has(settings.game) ? "registered" : settings.game) === false)
    return false;
  if (unless && settings[unless] !== null && applies(unless, settings)) return false;
  return views?.includes(settings.view) ?? true;
}

/** A cache key that changes exactly when a setting that invalidates `level` does. */
export function keyOf(level: Level, settings: Settings): string {
  const matters = (name: SettingName): boolean =>
    settings[name] !== defaults[name] &&
    levels.indexOf(about(name).invalidates ?? "drawing") <= levels.indexOf(level) &&
    applies(name, settings);
  return JSON.stringify(settings, [...settingNames.filter(matters), "revision"]);
}

export function differ(level: Level, a: Settings | undefined, b: Settings): boolean {
  return !a || keyOf(level, a) !== keyOf(level, b);
}

/** `String` can throw, as it does for an object with no prototype. */
function asText(value: unknown): string {
  try {
    // As plain text the number 1.234 would be read as a grouped 1,234.
    return String(value).replace(/\.\d{3}$/, typeof value === "number" ? "$&0" : "$&");
  } catch {
    return "[object]";
  }
}

export function isUnset(name: SettingName, value: unknown): boolean {
  return (
    value === null || value === undefined || (defaults[name] === null && !asText(value).trim())
  );
}

/** Reads an attribute's text or a property's value, or throws a `WidgetError`. No value is the default. */
export function readSetting<Name extends SettingName>(name: Name, value: unknown): Settings[Name] {
  return isUnset(name, value)
    ? defaults[name]
    : (about(name).read(asText(value), name) as Settings[Name]);
}
