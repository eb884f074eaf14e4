// Holds a learner's answers against the solver's.
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { LazyMessage } from "../../text/language.js";
import type { Given, Marked, Result } from "./result.js";
import { text } from "./text.js";

export type Mark = (given: Given) => Marked;

/** Solves the game as far as the largest of `piles`. */
export async function marker(
  game: SubtractionGame,
  piles: number[],
  signal: AbortSignal,
): Promise<Mark> {
  const last = piles.reduce((most, pile) => Math.max(most, pile), 0);
  const losing = new Set(await game.run(last, { signal }, "losingPiles", last));
  return ({ pile, wins }) => ({ pile, wins, right: wins === !losing.has(pile) });
}

export const countWrong = (answers: Marked[]): number =>
  answers.filter(({ right }) => !right).length;

function nextStep(game: SubtractionGame, { pile, wins }: Given): string {
  const { takes, wins: isWin } = game.trace(pile);
  const take = takes.at(-1);
  if (wins === undefined) return text.next.noAnswer;
  if (take === undefined) return text.next.baseCase;
  return isWin ? text.next.missed({ pile, take, left: pile - take }) : text.next.claimed({ pile });
}

export const firstWrong = (answers: Marked[] = []): Marked | undefined =>
  answers.find(({ right }) => !right);

export function wrongResult(game: SubtractionGame, first: Given, answers: Marked[]): Result {
  const { pile, wins } = first;
  const said = wins === undefined ? "neither" : wins ? "win" : "loss";
  const headline: LazyMessage = () => text.wrong[said]({ pile });
  return { outcome: "wrong", n: pile, headline, advice: () => nextStep(game, first), answers };
}
