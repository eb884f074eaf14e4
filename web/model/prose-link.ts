// Reads `data-stone-game`, the settings that a link in an author's prose asks of a figure.
import { text } from "../text/shared/settings.en.js";
import { readSetting, settingNames, type SettingName, type Settings } from "./settings.js";
import { badAttribute, type WidgetError } from "./widget-error.js";

export const linkAttribute = "data-stone-game";

export interface ProseLink {
  settings: Partial<Settings>;
  /** Set if a name or a value is invalid. The link then changes nothing. */
  error?: WidgetError;
}

function readPair([given, value]: [string, string]): [SettingName, unknown] {
  const name = settingNames.find((known) => known === given.trim().toLowerCase());
  if (!name) throw badAttribute(linkAttribute, given, () => text.accepts.link);
  return [name, readSetting(name, value)];
}

/** `query` is as in `n=7&step=7:4`, and may follow the rest of an address. */
export function readLink(query: string): ProseLink {
  const pairs = new URLSearchParams(query.trim().replace(/^[^=]*\?/, ""));
  try {
    return { settings: Object.fromEntries(Array.from(pairs, readPair)) };
  } catch (error) {
    return { settings: {}, error: error as WidgetError };
  }
}
