// A registered game, as a `Game`.
import { loadChunk } from "../../engine/chunks.js";
import type { AnyGameRule } from "../../engine/rule.js";
import { registered } from "../../model/games.js";
import type { Settings } from "../../model/settings.js";
import type { SolveRequest } from "../../model/solve-request.js";
import type { GameOpener } from "../game.js";
import { openMatch } from "../shared/match.js";
import { SolvedTable } from "../shared/table.js";
import { graphPresentation } from "./graph-presentation.js";
import { describeRule } from "./notation.js";
import { positionFrom, solveRule, type SolvedRule } from "./solve-rule.js";

export const open: GameOpener = ({ game: name }) => {
  const { rule } = registered.get(name) as { rule: AnyGameRule };
  const positionIn = ({ position }: Settings): ReturnType<typeof positionFrom> =>
    positionFrom(rule, position ?? "");
  const solve = ({ settings, control }: SolveRequest): Promise<SolvedRule> =>
    solveRule(rule, [positionIn(settings)], control);
  return Promise.resolve({
    problem: name,
    check(settings) {
      if (settings.view !== "check") positionIn(settings);
    },
    async openTable(request) {
      const game = await solve(request);
      return new SolvedTable(game.solved, graphPresentation(game), undefined);
    },
    async openMatch(request) {
      const game = await solve(request);
      const match = await openMatch(game.solved, graphPresentation(game), request.control);
      return { ...match, rules: () => describeRule(game.header) };
    },
    async openMap({ settings, control }) {
      const { openMap } = await loadChunk("position-map", () => import("./position-map.js"));
      return openMap(rule, positionIn(settings), control);
    },
    async openJudge(control, guess) {
      const { judgeOf } = await loadChunk("rule-judge", () => import("./rule-judge.js"));
      return judgeOf(rule, guess ? positionFrom(rule, guess, "guess") : undefined, control);
    },
  });
};
