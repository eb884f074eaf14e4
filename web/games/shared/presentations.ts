import type { SolvedGame } from "../../engine/solved-game.js";
import type { GameName } from "../../model/games.js";
import { defaultPresentation } from "./default-presentation.js";
import type { Presentation, Presenter } from "./presentation.js";

const presenters = import.meta.glob<Presenter>(["../*/presentation.ts", "!../shared/*"], {
  import: "presentation",
  eager: true,
});

/** A game's presentation: the defaults, overridden by its own presentation.ts if it has one. */
export function presentationOf(
  game: GameName,
  input: readonly number[],
  facts: Pick<SolvedGame, "scoring" | "axes">,
): Presentation {
  const own = presenters[`../${game}/presentation.ts`]?.(input);
  // A default sentence uses the game's own names for positions and moves.
  const whole: Presentation = { ...defaultPresentation(facts, () => whole), ...own };
  return whole;
}
