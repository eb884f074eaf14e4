// A registered game, as a `Game`.
import type { GameRule } from "../../engine/rule.js";
import { inputOf } from "../../model/game-input.js";
import { startOf } from "../../model/games.js";
import type { SolveRequest } from "../../model/solve-request.js";
import type { Game } from "../game.js";
import { openMatch } from "../shared/match.js";
import { SolvedTable } from "../shared/table.js";
import { graphPresentation } from "./graph-presentation.js";
import { describeRule } from "./notation.js";
import { checkPosition, solveRule, type SolvedRule } from "./solve-rule.js";

function open(rule: GameRule, { settings, control, guard }: SolveRequest): Promise<SolvedRule> {
  guard((changed) => checkPosition(inputOf(changed)));
  // The default is the rule's start as text. If that is faulty, the rule's own error says more.
  const isStart = settings.position === startOf(rule);
  return solveRule(rule, isStart ? undefined : inputOf(settings), control);
}

export function gameOf(rule: GameRule): Game {
  return {
    async openTable(request) {
      const game = await open(rule, request);
      return new SolvedTable(game.solved, graphPresentation(game), undefined);
    },
    async openMatch(request) {
      const game = await open(rule, request);
      const match = await openMatch(game.solved, graphPresentation(game), request.control);
      return { ...match, rules: () => describeRule(game.header) };
    },
  };
}
