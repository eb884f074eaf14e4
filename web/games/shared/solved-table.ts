// Copies a game's table out of C++, for the replay to compare a learner's table with.
import type { SolvedGame } from "../../engine/solved-game.js";
import type { SolvedPosition, SolvedTable } from "../judge.js";
import type { Presentation } from "./presentation.js";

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
  const positions: SolvedPosition[] = [];
  for (let cell = 0; cell < table.cells; cell++) {
    const { position, value } = table.entry(cell);
    const attempts = table.attempts(cell);
    const best = attempts.find((attempt) => attempt.best);
    const left = positions[best?.lookUps[0]?.cell ?? -1];
    positions.push({
      position: [...position],
      value,
      points: best ? best.gain + (left ? left.points - left.value : 0) : value,
      next: attempts.flatMap(({ lookUps }) => lookUps.map((entry) => [...entry.position])),
      bestMove: best && (() => presentation.moveLabel(best, position)),
    });
  }
  return positions;
}
