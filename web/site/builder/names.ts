// What the builder's form calls each setting, and each of its choices.
import { bugs } from "../../games/stone-game-iv/bugs.en.js";
import { labelOf } from "../../model/field-labels.js";
import type { Bug, SettingName, Settings } from "../../model/settings.js";
import { nameOfGame } from "../../games/names.js";
import { text as shell } from "../../text/shared/shell.en.js";
import { text as table } from "../../text/shared/table.en.js";
import { text as tree } from "../../views/tree/tree.en.js";
import { text } from "./builder.en.js";

type Names = Partial<Record<string, string>>;

/** Where the widget has a menu for a setting, its choices have the same names here. */
const choiceNames: Partial<Record<SettingName, Names>> = {
  ...text.choices,
  layout: table.layouts,
  labels: table.labelNames,
  algorithm: tree.algorithms,
  code: shell.languages,
};

export function settingName(name: SettingName, settings: Settings): string {
  return labelOf(name, settings) ?? (text.settings as Names)[name] ?? name;
}

export function choiceName(name: SettingName, value: string): string {
  const listed = choiceNames[name]?.[value];
  if (listed) return listed;
  if (name === "mistake") return bugs[value as Bug].title;
  return name === "game" ? nameOfGame(value) : value;
}
