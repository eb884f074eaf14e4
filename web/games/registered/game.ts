// A registered game, as a `Game`.
import type { GameRule } from "../../engine/rule.js";
import { inputOf } from "../../model/game-input.js";
import { registered, startOf } from "../../model/games.js";
import type { SolveRequest } from "../../model/solve-request.js";
import type { GameOpener } from "../game.js";
import { openMatch } from "../shared/match.js";
import { SolvedTable } from "../shared/table.js";
import { graphPresentation } from "./graph-presentation.js";
import { judgeOf } from "./judge.js";
import { describeRule } from "./notation.js";
import { checkPosition, solveRule, type SolvedRule } from "./solve-rule.js";

function solve(rule: GameRule, { settings, control }: SolveRequest): Promise<SolvedRule> {
  // The default is the rule's start as text. If that is faulty, the rule's own error says more.
  const isStart = settings.position === startOf(rule);
  return solveRule(rule, isStart ? undefined : inputOf(settings), control);
}

export const open: GameOpener = ({ game: name }) => {
  const { rule } = registered.get(name) as { rule: GameRule };
  return Promise.resolve({
    problem: name,
    check: (settings) => checkPosition(inputOf(settings)),
    async openTable(request) {
      const game = await solve(rule, request);
      return new SolvedTable(game.solved, graphPresentation(game), undefined);
    },
    async openMatch(request) {
      const game = await solve(rule, request);
      const match = await openMatch(game.solved, graphPresentation(game), request.control);
      return { ...match, rules: () => describeRule(game.header) };
    },
    openJudge: (control) => judgeOf(rule, control),
  });
};
