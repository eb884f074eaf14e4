// A learner's answers beside the right ones, for the check view.
import { limits } from "../../engine/limits.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { letterCell } from "../../model/cell.js";
import { clamp } from "../../model/numbers.js";
import type { Illustration, Marked } from "../judge.js";
import { explainPile } from "./narration.js";
import { pileStage } from "./stage.js";

function actOut(pile: number, game: SubtractionGame): Illustration["firstWrong"] {
  const trace = game.trace(pile);
  const take = trace.takes.at(-1);
  const left = take === undefined ? undefined : letterCell(pile - take, !trace.wins);
  return {
    stage: pileStage(letterCell(pile, trace.wins), left, letterCell(pile, false).label),
    reason: explainPile(pile, trace),
  };
}

export function illustrate(game: SubtractionGame, all: Marked[], cells: number): Illustration {
  const answers = all.filter(({ input: [pile = 0] }) => pile <= limits.judgePile);
  const wrongAt = answers.findIndex(({ right }) => !right);
  // Most of a row comes before the wrong pile, because its value follows from those.
  const start = clamp(wrongAt + 2 - cells, 0, answers.length - cells);
  const yours = answers.slice(start, start + cells).map(({ input: [pile = 0], answer, right }) => ({
    ...letterCell(pile, answer as boolean | undefined),
    marked: !right,
  }));
  const wrongPile = answers[wrongAt]?.input[0];
  return {
    yours,
    right: yours.map(({ index }) => letterCell(index, game.wins(index))),
    firstWrong: wrongPile === undefined ? undefined : actOut(wrongPile, game),
  };
}
