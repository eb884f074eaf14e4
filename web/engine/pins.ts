// Tracks the games whose solvers must not be freed on this thread: those on screen, and those being
// solved.
import { keyOf, type Rules } from "./rules.js";

const pins = new Set<Rules>();

/** Pins a game until the returned function is called. Calling that again does nothing. */
export function pin(rules: Rules): () => void {
  const own = { ...rules };
  pins.add(own);
  return () => pins.delete(own);
}

export function pinnedGames(): Rules[] {
  return [...pins];
}

export function isPinned(key: string): boolean {
  return pinnedGames().some((rules) => keyOf(rules) === key);
}
