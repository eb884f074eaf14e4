// How one bug fails, as found by running it.
import type { Cost, Costs, Lessons } from "../../engine/lessons.js";
import { limits } from "../../engine/limits.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Control } from "../../engine/types.js";
import { explainPile } from "../../games/stone-game-iv/narration.js";
import { letterCell, type Cell } from "../../model/cell.js";
import type { Line } from "../../model/listing.js";
import { range } from "../../model/numbers.js";
import type { Bug } from "../../model/settings.js";
import { formatCount } from "../../text/counts.js";
import { formatNumber, sentences } from "../../text/format.js";
import type { Frame } from "../shared/view-kind.js";
import { text } from "./mistakes.en.js";

export interface Evidence {
  narration: string;
  /** For a bug that answers wrongly: its table, and the right one. */
  tables: { name: string; cells: Cell[] }[];
  /** For one that is too slow or too deep: a header row, then figures. */
  figures: string[][];
}

export interface MistakeFrame extends Frame, Evidence {
  title: string;
  why: string;
  lines: Line[];
}

function wrongAnswer(bug: Bug, classic: SubtractionGame, lessons: Lessons): () => Evidence {
  const n = lessons.firstFailure(bug);
  // Whole rows of ten, so that the two tables line up, and at most three of them.
  const last = n - (n % 10) + 9;
  const piles = range(Math.max(0, last - 29), last);
  const faulty = lessons.faultyTable(bug, last);
  const narration = (): string =>
    faulty[n] === undefined
      ? text.fails.neither({ n })
      : sentences(
          text.fails[faulty[n] ? "asWin" : "asLoss"]({ n }),
          explainPile(n, classic.trace(n)),
        );
  return () => ({
    narration: narration(),
    tables: [
      {
        name: text.faultyTable,
        cells: piles.map((pile) => ({
          ...letterCell(pile, faulty[pile]),
          marked: faulty[pile] !== classic.wins(pile),
        })),
      },
      {
        name: text.rightTable,
        cells: piles.map((pile) => letterCell(pile, classic.wins(pile))),
      },
    ],
    figures: [],
  });
}

/** Runs the faulty solver once. Returns a function that puts the findings into words. */
export async function evidenceFor(
  bug: Bug,
  classic: SubtractionGame,
  lessons: Lessons,
  control: Control,
): Promise<() => Evidence> {
  const costly = async (
    piles: number[],
    worst: number,
    columns: Record<string, string>,
    row: (costs: Costs) => string[],
    say: (costs: Costs) => string,
  ): Promise<() => Evidence> => {
    const costed = async (n: number): Promise<[number, Costs]> => [
      n,
      await lessons.costs(n, control),
    ];
    const rows = await Promise.all(piles.map(costed));
    const last = await costed(worst);
    return () => ({
      narration: say(last[1]),
      tables: [],
      figures: [
        Object.values(columns),
        ...[...rows, last].map(([n, costs]) => [formatNumber(n), ...row(costs)]),
      ],
    });
  };
  const calls = (cost: Cost): string => formatCount(cost.calls);
  const depth = (cost: Cost): string => formatNumber(cost.depth);
  switch (bug) {
    case "short-table":
      return () => ({
        narration: text.overrun({ index: lessons.firstAccessOutside(1, 1) ?? NaN }),
        tables: [],
        figures: [],
      });
    case "no-memo":
      return costly(
        [7, 20, 50],
        100,
        text.callColumns,
        ({ recursion, memo }) => [calls(recursion), calls(memo)],
        ({ recursion }) => text.calls({ n: 100, calls: calls(recursion), limit: limits.judgePile }),
      );
    case "deep-memo":
      return costly(
        [7, 500, 1000],
        limits.judgePile,
        text.depthColumns,
        ({ memo, table }) => [depth(memo), depth(table)],
        ({ memo }) => text.depth({ n: limits.judgePile, depth: memo.depth }),
      );
    default:
      return wrongAnswer(bug, classic, lessons);
  }
}
