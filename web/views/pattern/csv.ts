import { runInSlices, type Work } from "../../engine/slices.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";

const linesPerPiece = 20_000;

/** Systems cap a file's name at 255 bytes. */
const longestMoves = 150;

export function csvName({ rules: { moves, misere } }: SubtractionGame, n: number): string {
  const game = moves.replaceAll(",", "_").slice(0, longestMoves) + (misere ? "-misere" : "");
  return `losing-piles-${game}-to-${String(n)}.csv`;
}

/** One column with a header. Built in slices: at the limit it has nearly five million lines. */
export function losingPilesCsv(losing: Uint32Array): Promise<Blob> {
  function* build(): Work<Blob> {
    const parts = [new Blob(["losing_pile\n"])];
    for (let first = 0; first < losing.length; first += linesPerPiece) {
      parts.push(new Blob([losing.subarray(first, first + linesPerPiece).join("\n"), "\n"]));
      yield first / losing.length;
    }
    return new Blob(parts, { type: "text/csv" });
  }
  const work = build();
  return runInSlices(() => work.next(), {});
}
