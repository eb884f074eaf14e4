// A widget's settings as attributes and as a query string: the two have the same names and values.
import { converted } from "../../model/conversions.js";
import {
  defaults,
  readSetting,
  settingNames,
  completed,
  isUnset,
  type Attributes,
  type SettingName,
  type Settings,
} from "../../model/settings.js";

export type { Attributes };
export type Changes = Partial<Record<SettingName, Settings[SettingName]>>;

/** An invalid value reads as the default here. The widget reports the error. */
export function settingsOf(attributes: Attributes): Settings {
  const given = settingNames.flatMap((name): [SettingName, unknown][] => {
    try {
      return isUnset(name, attributes[name]) ? [] : [[name, readSetting(name, attributes[name])]];
    } catch {
      return [];
    }
  });
  return completed(Object.fromEntries(given));
}

export function fromQuery(query: string | string[][]): Attributes {
  const parameters = new URLSearchParams(query);
  const names = settingNames.filter((name) => parameters.has(name));
  return converted(
    Object.fromEntries(names.map((name) => [name, parameters.get(name)])) as Attributes,
  );
}

export function toQuery(attributes: Attributes): string {
  // Colons and commas are legal in a query, and "step=7:4" reads better than "step=7%3A4".
  const query = new URLSearchParams(attributes)
    .toString()
    .replaceAll("%3A", ":")
    .replaceAll("%2C", ",");
  return query && `?${query}`;
}

/** Servers refuse an address of more than about 8,000 characters. */
const longestQuery = 7_500;

/** For a page's own address. It leaves out a row of values that would keep the page from reloading. */
export function toPageQuery(attributes: Attributes): string {
  const query = toQuery(attributes);
  return query.length > longestQuery
    ? toQuery(Object.fromEntries(Object.entries(attributes).filter(([name]) => name !== "values")))
    : query;
}

/**
 * `attributes` after a change of properties. Default values are left out, except for the pile. `own`
 * holds the page's defaults, where they are not the element's.
 */
export function withChanges(
  attributes: Attributes,
  changes: Changes,
  own: Attributes = {},
): Attributes {
  const entries = settingNames.flatMap((name): [SettingName, string][] => {
    const value = name in changes ? changes[name] : attributes[name];
    if (
      value === undefined ||
      value === null ||
      (name !== "n" && value === (own[name] ?? defaults[name]))
    )
      return [];
    return [[name, value === true ? "" : String(value)]];
  });
  return Object.fromEntries(entries);
}

/** Sets or clears every setting: using the widget may have changed a property behind its attribute. */
export function applyAttributes(widget: HTMLElement, attributes: Attributes): void {
  for (const name of settingNames) {
    const value = attributes[name];
    if (value !== undefined) widget.setAttribute(name, value);
    else if (widget.hasAttribute(name)) widget.removeAttribute(name);
    else if (name in widget) Reflect.set(widget, name, null);
  }
}
