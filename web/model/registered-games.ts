// The games that a page has added with `registerGame`.
import { StoneGameError } from "../engine/errors.js";
import type { AnyGameRule } from "../engine/rule.js";
import { gameNames, registered } from "./games.js";

/** Each widget in a page listens here. */
export const gameListeners = new Set<() => void>();

/** The rest of `rule` is checked when a widget opens it, so that a reader sees what is wrong. */
export function registerGame(given: string, rule: AnyGameRule): void {
  const refusal = (message: string): Error => new StoneGameError("invalid-game", message);
  // The attribute is read in any letter case.
  const name = typeof given === "string" && given.trim().toLowerCase();
  if (!name) throw refusal("A game needs a name.");
  if (gameNames.includes(name)) throw refusal(`“${name}” is the name of a built-in game.`);
  if (typeof (rule as Partial<AnyGameRule> | undefined)?.moves !== "function")
    throw refusal("A game needs a function called moves.");
  const earlier = registered.get(name);
  registered.set(name, { rule, revision: earlier && (earlier.revision ?? 0) + 1 });
  for (const listener of gameListeners) listener();
}
