// Finds the settings that affect a figure. The form and the snippets include only those.
import type { ViewName } from "../../model/setting-table.js";
import { itemsOf } from "../../model/setting-types.js";
import {
  applies,
  settingNames,
  type Choice,
  type SettingName,
  type Settings,
} from "../../model/settings.js";
import { settingsOf, type Attributes } from "../address/address.js";

export const partsOf: Record<ViewName, readonly Choice<"hide">[]> = {
  table: ["input", "verdict", "controls", "code", "narration", "arcs"],
  play: ["input", "controls", "narration"],
  tree: ["input", "verdict", "controls", "code", "narration", "arcs", "calls", "costs", "chart"],
  quiz: ["arcs"],
  mistakes: ["controls", "code", "narration"],
  pattern: ["input", "verdict", "controls", "narration", "chart"],
  check: [],
  build: ["narration"],
  stage: ["input", "controls", "narration"],
};

/** The tree view has a table only for its third algorithm. */
const ofTables: SettingName[] = ["layout", "stage", "labels", "compare", "mark", "legend"];

export function isUsed(name: SettingName, settings: Settings): boolean {
  const { view, algorithm } = settings;
  if (name === "hide") return partsOf[view].length > 0;
  if (name === "players") return !["mistakes", "check", "build"].includes(view);
  if (view === "tree" && algorithm !== "table" && ofTables.includes(name)) return false;
  return applies(name, settings);
}

/** Whether the figure shows a listing that the author's own can replace. */
export function takesListing(settings: Settings): boolean {
  return applies("listing", settings) && !itemsOf(settings.hide).includes("code");
}

export function usedOf(attributes: Attributes): Attributes {
  const settings = settingsOf(attributes);
  const asked = itemsOf(attributes.hide ?? "");
  const hide = partsOf[settings.view].filter((part) => asked.includes(part)).join(" ");
  const given = { ...attributes, hide: hide || undefined };
  const names = settingNames.filter((name) => given[name] !== undefined && isUsed(name, settings));
  return Object.fromEntries(names.map((name) => [name, given[name]]));
}

export function without(attributes: Attributes, ...names: SettingName[]): Attributes {
  return Object.fromEntries(
    Object.entries(attributes).filter(([name]) => !names.includes(name as SettingName)),
  );
}
