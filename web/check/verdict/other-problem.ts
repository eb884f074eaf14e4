// Notices a paste that is for another of our problems, so that it is not debugged as this one's.
import type { Judge } from "../../games/judge.js";
import { openGame } from "../../games/load.js";
import { descriptors } from "../../model/games.js";
import { defaults } from "../../model/settings.js";
import { text } from "../check.en.js";
import type { Result } from "./result.js";

/** Every problem that has a page, by that page's name. A game comes before its variants. */
function allJudges(): Promise<[string, Judge][]> {
  const judges = [...descriptors]
    .sort(([, one], [, other]) => Number("variant" in one) - Number("variant" in other))
    .map(async ([name, { variant }]): Promise<[string, Judge]> => {
      const game = await openGame(variant ?? { ...defaults, game: name });
      return [name, await game.openJudge({})];
    });
  return Promise.all(judges);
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
