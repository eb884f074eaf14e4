// Notices a paste that is for another of our problems, so that it is not debugged as this one's.
import { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Judge } from "../../games/judge.js";
import { openJudge } from "../../games/judges.js";
import { gameNames } from "../../model/games.js";
import type { Result } from "./result.js";
import { text } from "../check.en.js";

/** Every problem that has a page, by that page's name. */
async function allJudges(): Promise<[string, Judge][]> {
  const squares = await SubtractionGame.open("squares", false);
  const nim = await openJudge("stone-game-iv", await SubtractionGame.open("1-3", false));
  const judges = gameNames.map(async (game): Promise<[string, Judge]> => [
    game,
    await openJudge(game, squares),
  ]);
  return [...(await Promise.all(judges)), ["nim-game", nim]];
}

/** The refusal that names the first problem that `fits`. Undefined if none does, or none loads. */
export async function findOtherProblem(
  fits: (judge: Judge) => boolean | Promise<boolean>,
): Promise<Result | undefined> {
  for (const [belongsTo, judge] of await allJudges().catch(() => [])) {
    if (!(await fits(judge))) continue;
    const basis = (): string => text.belongsTo({ method: judge.methods[0] });
    return { outcome: "unreadable", headline: () => text.otherProblem, basis, belongsTo };
  }
  return undefined;
}
