// The default drawing and wording for any game of cpp/related. It uses only the numbers of a
// position, and the game's kind of scoring.
import type {
  Attempt,
  MatchPosition,
  Solution,
  SolvedGame,
  TableShape,
} from "../../engine/solved-game.js";
import type { Players } from "../../model/setting-types.js";
import { formatList, sentences } from "../../text/format.js";
import { difference, eitherOf, judgesAnswer, signed } from "./notation.js";
import type { Numbers, PositionGrid, Presentation } from "./presentation.js";
import { text } from "./related.en.js";

const scoresOf = (
  { scores }: MatchPosition,
  [first, second]: Players,
): Parameters<typeof text.scores>[0] => ({
  first,
  second,
  firstScore: signed(scores[0]),
  secondScore: signed(scores[1]),
});

/** For a game whose scores are counts of stones. */
export const describeScores = (now: MatchPosition, players: Players): string =>
  text.scores(scoresOf(now, players));

export const describePoints = (now: MatchPosition, players: Players): string =>
  text.points(scoresOf(now, players));

/** A row for each value of the first number, in the direction that puts the start at the bottom. */
function labelledGrid(
  { least, most }: TableShape,
  [start = 0]: Numbers,
  axes: string[],
): PositionGrid {
  const [top = 0, left = 0] = least;
  const [bottom = 0, right = 0] = most;
  const rises = bottom - start <= start - top;
  return {
    rows: bottom - top + 1,
    columns: right - left + 1,
    positionAt: (row, column) => [rises ? top + row : bottom - row, left + column],
    placeOf: ([first = 0, second = 0]) => [rises ? first - top : bottom - first, second - left],
    axes,
  };
}

/**
 * `whole` returns the final presentation, with the game's overrides, so that default sentences use
 * the game's own names.
 */
export function defaultPresentation(
  { scoring, axes }: Pick<SolvedGame, "scoring" | "axes">,
  whole: () => Presentation,
): Presentation {
  const say = text.defaults;
  const describe = (position: Numbers): string =>
    formatList(axes.map((axis, index) => `${axis} = ${String(position[index])}`));

  // A lone number above a cell's value would look like a second value. A long name would not fit.
  const namesItsAxis = axes.length === 1 && axes.every((axis) => axis.length <= 2);

  function headline({ value }: Solution, players: Players): string {
    const [player, opponent] = players;
    if (scoring === "winLoss") return text.wins({ player: value ? player : opponent });
    if (scoring !== "lead") return say.headlines[scoring]({ player, value: signed(value) });
    return value === 0
      ? text.tie
      : say.headlines.lead({
          player: value > 0 ? player : opponent,
          value: signed(Math.abs(value)),
        });
  }

  function attempt(position: Numbers, tried: Attempt): string {
    const {
      gain,
      value,
      lookUps: [left],
    } = tried;
    const move = whole().moveLabel(tried, position);
    const next = left ? whole().describe(left.position) : "";
    if (!left || (scoring !== "winLoss" && scoring !== "lead"))
      return say.tries.worth({ move, value: signed(value) });
    if (scoring === "winLoss") return say.tries[value ? "loss" : "win"]({ move, next });
    return say.tries.lead({
      move,
      gain: signed(gain),
      next,
      sum: difference(gain, left.value, value),
    });
  }

  const upshot = (value: number): string =>
    scoring === "winLoss"
      ? say.upshots[value ? "win" : "loss"]
      : say.upshots.value({ value: signed(value) });

  return {
    analysis: (solution) => solution,
    verdict(solution, players) {
      const { answer, value, bestMoves } = solution;
      const [player] = players;
      return {
        headline: headline(solution, players),
        note: answer === value ? "" : judgesAnswer(answer),
        bestMove:
          bestMoves.length > 0 ? whole().bestMove(bestMoves, player) : say.noBest({ player }),
      };
    },
    bestMove: (moves, player) => say.best({ player, moves: eitherOf(moves) }),
    name: (position) => (namesItsAxis ? describe(position) : position.join(", ")),
    describe,
    moveLabel: ({ name }) => say.move({ move: String(name) }),
    tiles: (_, move) => (move ? [{ text: String(move.name), taken: true }] : []),

    grid: (shape, start) => (axes.length === 2 ? labelledGrid(shape, start, axes) : undefined),
    reversed: false,
    columnWidth: Math.max(56, 24 * axes.length),
    nameLines: 1,
    provisional: undefined,
    label: () => undefined,
    key: () => say.keys[scoring]({ axes }),
    arcLabel: ({ name }) => String(name),
    base: ({ position, value }) =>
      sentences(say.base({ position: whole().describe(position) }), upshot(value)),
    attempt,
    settled: ({ position, value }, _, best) => [
      scoring === "winLoss" && !value ? say.allLose : whole().attempt(position, best),
      upshot(value),
    ],

    seats: () => undefined,
    seated: ({ lookUps }, seat) => lookUps[seat],
    seatCaption: ({ value }) =>
      scoring === "winLoss" ? say.theirs[value ? "win" : "loss"] : say.theirs.value,
    tileCaption: () => say.moveCaption,

    lines: { start: "init", return: "return" },
    tryLine: () => "try",
    variables: (position) => Object.fromEntries(axes.map((axis, index) => [axis, position[index]])),

    opening: () => say.opening,
    heading: () => undefined,
    boardTiles: (position) => whole().tiles(position),
    hint: () => "",
    status: (now, players) =>
      sentences(
        say.position({ position: whole().describe(now.position) }),
        scoring === "cost"
          ? say.paid({ paid: now.scores[0] })
          : scoring !== "winLoss" && describePoints(now, players),
      ),
    offered: ({ moves }) => moves,
    took(tried, { position }, _, player) {
      const move = whole().moveLabel(tried, position);
      return scoring === "lead" || scoring === "points"
        ? say.gained({ player, move, gain: signed(tried.gain) })
        : say.took({ player, move });
    },
  };
}
