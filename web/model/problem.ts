import type { Settings } from "./settings.js";

/** The problem that these settings pose, by the name of its page. Saved work goes by that name. */
export const problemOf = ({
  game,
  moves,
  misere,
}: Pick<Settings, "game" | "moves" | "misere">): string =>
  game === "stone-game-iv" && moves === "1-3" && !misere ? "nim-game" : game;
