// `stone-game-iv`: defines <stone-game>.
import type { AnyGameMove, AnyGamePosition, GamePosition, GameRule } from "../engine/rule.js";
import { StoneGame } from "./element.js";
import { listenToLinks } from "./linked-prose.js";
import type { Translation } from "./translation.js";

export type {
  StoneGameAttributes,
  StoneGameElement,
  StoneGameEvents,
  WidgetStatus,
} from "./contract.js";
export type { Translation };
export type {
  AnyGameMove,
  AnyGamePosition,
  GameAnalysis,
  GameMove,
  GameOutcome,
  GamePosition,
  GameRule,
  GameScoring,
  GameSplit,
} from "../engine/rule.js";

// A page may include the script twice.
if (!customElements.get("stone-game")) {
  customElements.define("stone-game", StoneGame);
  listenToLinks();
}

/**
 * Adds sentences for a language, or replaces some of ours. What is left out falls back, in the end to
 * English. Widgets on the page follow at once. Throws a `RangeError` if `tag` is no language tag.
 */
export function registerCatalogue(tag: string, messages: Translation): void {
  (customElements.get("stone-game") as typeof StoneGame).registerCatalogue(tag, messages);
}

/**
 * Makes `name` a value of the `game` attribute. Widgets on the page follow at once, also when a name
 * is registered again. Throws an error with the code `invalid-game` for a built-in game's name.
 */
export function registerGame<Position extends AnyGamePosition = GamePosition>(
  name: string,
  rule: GameRule<AnyGameMove, Position>,
): void {
  (customElements.get("stone-game") as typeof StoneGame).registerGame(name, rule);
}
