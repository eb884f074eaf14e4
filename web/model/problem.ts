import { descriptors } from "./games.js";
import type { Settings } from "./settings.js";

/** The settings that say which game is played, and by which rules. */
export type GameSettings = Pick<Settings, "game" | "moves" | "misere">;

/** The problem that these settings pose, by the name of its page. Saved work goes by that name. */
export function problemOf({ game, moves, misere }: GameSettings): string {
  for (const [name, { variant }] of descriptors)
    if (variant?.game === game && variant.moves === moves && variant.misere === misere) return name;
  return game;
}
