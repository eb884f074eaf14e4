// What the reader sees a setting called.
import { text as words } from "../text/shared/settings.en.js";
import { text } from "../text/shared/shell.en.js";
import { text as stageText } from "../text/shared/stage.en.js";
import { descriptorOf, type GameName } from "./games.js";
import type { Settings } from "./settings.js";
import type { Namer } from "./widget-error.js";

/** Undefined if no field takes the setting as typed text. */
export function labelOf(name: string, settings: Settings): string | undefined {
  const unit = descriptorOf(settings.game)?.unit;
  if (name === "n" && unit !== "range") return unit === "stones" ? text.stones : text.number;
  const { inputs, piles, speed } = text;
  const labels: Partial<Record<string, string>> = { ...inputs, piles, speed, ...words.labels };
  return labels[name];
}

/** A setting without a label can only be wrong in an attribute, so it keeps that name. */
export function byLabel(settings: Settings): Namer {
  return (name) => {
    const label = labelOf(name, settings);
    return label ? words.field({ label }) : name;
  };
}

/** Counts a row, whose values are the sizes of piles, or else the worth of single stones. */
export const countOf = (count: number, game: GameName): string =>
  descriptorOf(game)?.unit === "piles" ? text.pileCount({ count }) : stageText.stones({ count });
