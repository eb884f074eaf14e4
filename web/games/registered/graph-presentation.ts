// The default presentation, with a graph's nodes and moves named as the rule names them.
import type { GameAnalysis, GameMove, GamePosition } from "../../engine/rule.js";
import type { Attempt } from "../../engine/solved-game.js";
import { excerpt, sentences } from "../../text/format.js";
import { defaultPresentation } from "../shared/default-presentation.js";
import { difference, signed } from "../shared/notation.js";
import type { Numbers, Presentation } from "../shared/presentation.js";
import { text as sharedText } from "../shared/related.en.js";
import { describeRule, inSentence, minus, nameOf, variablesFor } from "./notation.js";
import { positionGrid } from "./position-grid.js";
import type { SolvedRule } from "./solve-rule.js";
import { text } from "./registered.en.js";

const narrowestColumn = { grid: 40, rows: 56 };

export function graphPresentation({
  solved,
  header,
  positions,
  labels,
  hasUnusedGain,
}: SolvedRule): Presentation {
  const scoring = solved.scoring === "lead" ? "lead" : "winLoss";
  const usual = defaultPresentation(solved, () => whole);
  const grid = positionGrid(positions);
  const { position: start, moves: firstMoves } = solved.start;
  const best = firstMoves.filter((move) => move.best);
  const longestName = grid
    ? 0
    : positions.reduce((most, each) => Math.max(most, nameOf(each).length), 0);

  const numbersOf = ([node = 0]: Numbers): GamePosition => positions[node] ?? [];
  const nextOf = ({ lookUps: [left] }: Attempt): GamePosition =>
    left ? numbersOf(left.position) : [];
  const labelOf = ({ move }: Attempt, [node = 0]: Numbers): string => labels.of(node, move);

  function asGiven(move: Attempt): GameMove {
    const label = labelOf(move, start);
    return {
      to: nextOf(move),
      ...(label && { label }),
      ...(scoring === "lead" && { gain: move.gain }),
    };
  }

  function bestMove(first: Attempt | undefined, player: string): string {
    if (!first) return text.over({ position: whole.describe(start) });
    const [move, next] = [labelOf(first, start), inSentence(nextOf(first))];
    return move ? text.best({ player, move, next }) : text.bestUnnamed({ player, next });
  }

  const whole: Presentation = {
    ...usual,
    analysis: ({ value }): GameAnalysis => ({
      firstPlayerWins: value > 0,
      value,
      bestMoves: best.map(asGiven),
      positions: positions.length,
    }),
    verdict(solution, players, now) {
      const { headline, bestMove: none } = usual.verdict(
        { ...solution, bestMoves: [] },
        players,
        now,
      );
      const hasNoWin = best.length === 0 && !now.over;
      return {
        headline,
        bestMove: hasNoWin ? none : bestMove(best[0], players[0]),
        otherWins: best.length > 1 ? text.alsoBest({ count: best.length - 1 }) : "",
        rules: sentences(describeRule(header), hasUnusedGain && text.unusedGains),
      };
    },
    name: (position) => nameOf(numbersOf(position)),
    describe: (position) => inSentence(numbersOf(position)),
    moveLabel: (move, position) =>
      labelOf(move, position) || text.move({ next: inSentence(nextOf(move)) }),
    tiles: (position, move) =>
      numbersOf(position).map((number, at) => ({
        text: minus(number),
        taken: move !== undefined && nextOf(move)[at] !== number,
      })),
    tileCaption: (position, move) => excerpt(labelOf(move, position)),

    grid: () => grid,
    columnWidth: grid ? narrowestColumn.grid : Math.max(narrowestColumn.rows, 6 * longestName + 16),
    key: () => sentences(text.keys[scoring], grid && text.axes),
    arcLabel: (move, _, position) => excerpt(labelOf(move, position)) || nameOf(nextOf(move)),
    base: ({ position, value }) =>
      sentences(
        text.over({ position: whole.describe(position) }),
        scoring === "winLoss"
          ? sharedText.defaults.upshots[value ? "win" : "loss"]
          : sharedText.defaults.upshots.value({ value: 0 }),
      ),
    attempt(position, tried) {
      const {
        gain,
        value,
        lookUps: [left],
      } = tried;
      const [move, next] = [whole.moveLabel(tried, position), inSentence(nextOf(tried))];
      if (scoring === "winLoss") return text.tries[value ? "loss" : "win"]({ move, next });
      return text.tries.lead({
        move,
        next,
        gain: signed(gain),
        sum: difference(gain, left?.value ?? 0, value),
      });
    },
    variables(position) {
      const numbers = numbersOf(position);
      return Object.fromEntries(variablesFor(numbers).map((name, at) => [name, numbers[at]]));
    },
  };
  return whole;
}
