// The default presentation, with a graph's nodes and moves named as the rule names them. A position
// here is a list of nodes: one, or the parts that moves have left.
import type { AnyGameMove } from "../../engine/rule.js";
import { drawValue, type Attempt, type Entry } from "../../engine/solved-game.js";
import { excerpt, sentences } from "../../text/format.js";
import { defaultPresentation } from "../shared/default-presentation.js";
import { difference, signed } from "../shared/notation.js";
import type { Numbers, Presentation } from "../shared/presentation.js";
import { text as sharedText } from "../shared/related.en.js";
import { fitForStage, tilesOf } from "./graph-tiles.js";
import { describeRule, Names, variablesFor } from "./notation.js";
import { positionGrid } from "./position-grid.js";
import type { SolvedRule } from "./solve-rule.js";
import { text } from "./registered.en.js";

interface GraphPresentation extends Presentation {
  /** Says that the game is over here. */
  ending(position: Numbers): string;
  /** Why `best`, which no move beats, gives the position its value. */
  reasonFor(position: Numbers, best: Attempt): string;
}

const narrowestColumn = { grid: 40, rows: 56 };
const mostValuesListed = 16;

const partsLeftBy = ({ lookUps }: Attempt): Numbers =>
  Uint32Array.from(lookUps, ({ position: [node = 0] }) => node);

/** "3 XOR 1 = 2", or for one part "2". */
const xorOf = (parts: (number | undefined)[], sum = 0): string =>
  parts.length > 1 ? `${parts.join(" XOR ")} = ${String(sum)}` : String(sum);

export function describeMex(moves: Attempt[], value: number): string {
  const all = [...new Set(moves.map(({ nimValue = 0 }) => nimValue))].sort((a, b) => a - b);
  // A long list keeps its ends, and the neighbours of the gap.
  const isKept = (at: number): boolean =>
    all.length <= mostValuesListed ||
    at < 2 ||
    at === all.length - 1 ||
    at === value ||
    at === value - 1;
  const values = all.flatMap((each, at) => (isKept(at) ? String(each) : isKept(at - 1) ? "…" : []));
  return text.mex({ values, value });
}

/** The room that the cells' names need. */
function cellSize(names: Names, count: number): Pick<Presentation, "columnWidth" | "nameLines"> {
  let [longest, nameLines] = [0, 1];
  for (let node = 0; node < count; node++) {
    const lines = names.short(node).split("\n");
    nameLines = Math.max(nameLines, lines.length);
    longest = Math.max(longest, ...lines.map(({ length }) => length));
  }
  return { columnWidth: Math.max(narrowestColumn.rows, 6 * longest + 16), nameLines };
}

export function graphPresentation(game: SolvedRule): GraphPresentation {
  const { solved, header, labels, shown, hasUnusedGain, hasNoChoice } = game;
  // Read now, since a verdict may be put into words after the game is closed.
  const { positions, hasSums, hasCycle, hasEndings, hasDraws } = solved;
  const isScored = solved.scoring === "lead";
  const names = new Names(game);
  const usual = defaultPresentation(solved, () => whole);
  // A grid's cells have no names, so it cannot show the rule's own.
  const grid = shown.length > 0 ? undefined : positionGrid(positions);
  const { position: start, moves: firstMoves } = solved.start;
  const isDrawn = hasDraws && solved.tabulate([0]).outcomes[0] === "draw";

  const isDraw = ({ value }: Entry | Attempt): boolean => !isScored && value === drawValue;
  const labelOf = ({ name, part }: Attempt, position: Numbers): string =>
    labels.of(position[part] ?? 0, Number(name));
  const firstMove = (number: number | string): Attempt => firstMoves[Number(number) - 1] as Attempt;

  function asGiven(move: Attempt): AnyGameMove {
    const label = labelOf(move, start);
    const parts = Array.from(partsLeftBy(move), (node) => names.positionOf(node));
    const [to, ...others] = parts;
    return {
      ...(to === undefined || others.length > 0 ? { parts } : { to }),
      ...(label && { label }),
      ...(isScored && { gain: move.gain }),
    };
  }

  function bestMove(first: Attempt, player: string): string {
    const [move, next] = [labelOf(first, start), names.sum(partsLeftBy(first))];
    return move ? text.best({ player, move, next }) : text.bestUnnamed({ player, next });
  }

  function upshot(entry: Entry): string {
    const { value, nimValue = 0 } = entry;
    const say = sharedText.defaults.upshots;
    if (isScored) return say.value({ value: signed(value) });
    if (hasSums) return value ? text.nimUpshots.win({ value: nimValue }) : text.nimUpshots.loss;
    return isDraw(entry) ? text.drawUpshot : say[value ? "win" : "loss"];
  }

  const whole: GraphPresentation = {
    ...usual,
    ...(grid ? { columnWidth: narrowestColumn.grid } : cellSize(names, positions.length)),
    analysis: () => solved.analysis((numbers) => numbers.map(firstMove).map(asGiven)),
    verdict(solution, players, now) {
      const { headline, bestMove: none } = usual.verdict(
        { ...solution, bestMoves: [] },
        players,
        now,
      );
      const [first, ...others] = solution.bestMoves.map(firstMove);
      return {
        headline: isDrawn ? text.draw : headline,
        bestMove: first ? bestMove(first, players[0]) : now.over ? whole.ending(start) : none,
        otherWins: others.length > 0 ? text.alsoBest({ count: others.length }) : "",
        rules: sentences(
          describeRule(header),
          hasUnusedGain && text.unusedGains,
          hasNoChoice && text.noChoice,
        ),
      };
    },
    name: (position) => Array.from(position, (node) => names.short(node)).join(" + "),
    describe: (position) => names.sum(position),
    moveLabel(attempt, position) {
      const move =
        labelOf(attempt, position) || text.move({ next: names.sum(partsLeftBy(attempt)) });
      const part = names.inSentence(position[attempt.part] ?? 0);
      return position.length > 1 ? text.inPart({ part, move }) : move;
    },
    tiles: (position, move) =>
      tilesOf(game, position, move && partsLeftBy(move)[0]).map(fitForStage),
    boardTiles: (position) => tilesOf(game, position),
    tileCaption: (position, move) => excerpt(labelOf(move, position)),
    seated(move, seat) {
      const [first] = move.lookUps;
      if (!hasSums || !first) return move.lookUps[seat];
      // All the parts stand on one card.
      const { value, nimValue } = move;
      return { ...first, position: partsLeftBy(move), value: 1 - value, nimValue };
    },
    seatCaption: (entry) => (isDraw(entry) ? text.wouldDraw : usual.seatCaption(entry)),

    grid: () => grid,
    provisional: hasSums ? "0" : undefined,
    label: (entry) =>
      hasSums ? String(entry.nimValue) : isDraw(entry) ? text.drawLetter : undefined,
    key: () =>
      sentences(
        text.keys[isScored ? "lead" : hasSums ? "nim" : hasDraws ? "draws" : "winLoss"],
        hasCycle && text.backwards,
        grid && text.axes,
      ),
    arcLabel: (move, nth, position) =>
      excerpt(
        labelOf(move, position) ||
          whole.name(partsLeftBy(move).subarray(nth, nth + 1)).replaceAll("\n", " / "),
      ),
    ending: (position) =>
      (hasEndings ? text.ended : text.over)({ position: whole.describe(position) }),
    base: (entry) => sentences(whole.ending(entry.position), upshot(entry)),
    attempt(position, tried) {
      const { gain, value, lookUps, nimValue } = tried;
      const move = labelOf(tried, position);
      const tries = move ? text.tries : text.unnamedTries;
      const words = { move, next: names.sum(partsLeftBy(tried)) };
      if (hasSums)
        return tries.nim({
          ...words,
          sum: xorOf(
            lookUps.map((part) => part.nimValue),
            nimValue,
          ),
        });
      if (!isScored) return tries[isDraw(tried) ? "draw" : value ? "loss" : "win"](words);
      const sum = difference(gain, lookUps[0]?.value ?? 0, value);
      return tries.lead({ ...words, gain: signed(gain), sum });
    },
    reasonFor: (position, best) =>
      isScored || best.best
        ? sentences(isDraw(best) && text.cannotWin, whole.attempt(position, best))
        : sharedText.defaults.allLose,
    settled: (entry, tried, best) => [
      sentences(
        whole.reasonFor(entry.position, best),
        hasSums && describeMex(tried, entry.nimValue ?? 0),
      ),
      upshot(entry),
    ],
    variables([node = 0]) {
      const position = names.positionOf(node);
      return Object.fromEntries(
        variablesFor(position).map((name, at) => [name, Number(position[at])]),
      );
    },

    heading: ({ over, winner }) =>
      hasDraws && over && winner === undefined ? text.draw : undefined,
    status: (now, players) =>
      now.position.length > 0 ? usual.status(now, players) : text.nothingLeft,
    // Equal parts have the same moves.
    offered: ({ moves, position }) =>
      moves.filter(({ part }) => position.indexOf(position[part] ?? 0) === part),
    hint({ position }) {
      if (position.length < 2) return "";
      const { nimValues = [] } = solved.tabulate([...position]);
      return text.nimSum({ sum: xorOf([...nimValues], solved.nimSum(position)) });
    },
  };
  return whole;
}
