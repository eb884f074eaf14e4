// What the reader sees a setting called.
import { text as words } from "../text/shared/settings.en.js";
import { text } from "../text/shared/shell.en.js";
import { text as stageText } from "../text/shared/stage.en.js";
import type { GameName } from "./games.js";
import { applies, type Settings } from "./settings.js";
import type { Namer } from "./widget-error.js";

/** Undefined if no field takes the setting as typed text. */
export function labelOf(name: string, settings: Settings): string | undefined {
  if (name === "n" && applies("moves", settings)) return text.stones;
  if (name === "n" && settings.game !== "guess-number") return text.number;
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

/** In other games, a value is a stone's worth, and not the size of a pile. */
export const countOf = (count: number, game: GameName): string =>
  game === "stone-game" || game === "stone-game-ii"
    ? text.pileCount({ count })
    : stageText.stones({ count });
