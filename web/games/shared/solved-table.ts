// Copies a game's table out of C++, for the replay to compare a learner's table with.
import type { SolvedGame } from "../../engine/solved-game.js";
import type { SolvedPosition, SolvedTable } from "../judge.js";
import type { Presentation } from "./presentation.js";
import { text } from "./related-check.en.js";

/** The keys that solutions use, for each kind of position. A range ends one past its last item. */
export const indexings = {
  number: [(position) => position],
  range: [
    ([first = 0, end = 0]) => [first, end - 1],
    (position) => position,
    ([first = 0, end = 0]) => [first + 1, end],
  ],
} satisfies Record<string, SolvedTable["indexings"]>;

/** Undefined if there are more than `most`. */
export function positionsOf(
  solved: SolvedGame,
  presentation: Presentation,
  most: number,
): SolvedPosition[] | undefined {
  const table = solved.makeTable();
  if (table.capped || table.cells > most) return undefined;
  return Array.from({ length: table.cells }, (_, cell) => {
    const { position, value } = table.entry(cell);
    const fact = (): string => {
      const where = { position: presentation.describe(position), value };
      const { scoring } = solved;
      return text.facts[scoring === "winLoss" ? (value ? "win" : "loss") : scoring](where);
    };
    return { position: [...position], value, fact };
  });
}
