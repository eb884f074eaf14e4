import { countOf, formatNumber as num } from "../../model/words.js";
import type { Cell } from "./cell.js";

const states = { unknown: "not known yet", win: "winning", loss: "losing" };
const minus = (pile: number, take: number): string =>
  `${num(pile)} − ${num(take)} = ${num(pile - take)}`;

export const text = {
  start: "Nothing is known yet, so we fill the table from pile 0 up.",
  noMove: (pile: number, wins: boolean): string =>
    `With ${countOf(pile, "stone")} there is no move, so ${num(pile)} is a ${wins ? "win" : "loss"} for whoever moves next.`,
  tryTake: (pile: number, take: number, leavesWin: boolean): string =>
    `Try taking ${num(take)}: ${minus(pile, take)}, a ${leavesWin ? "win for the opponent, so no help" : "loss for the opponent, as we hoped"}.`,
  flip: (pile: number, take: number): string =>
    `${minus(pile, take)}, a loss for whoever moves next. So ${num(pile)} flips to a win.`,
  loss: (pile: number, tries: number): string =>
    `${tries === 1 ? "The only move" : tries === 2 ? "Each of the two moves" : `Each of the ${num(tries)} moves`} from ${num(pile)} leaves the opponent a win. So ${num(pile)} is a loss.`,

  table: "Table of piles. Arrow keys move between piles; Enter shows a pile's moves.",
  // It includes the visible text, so that voice control can say it.
  cell: ({ pile, state, label, marked }: Cell): string =>
    `Pile ${String(pile)}${state === "unknown" ? "" : `, ${label}`}: ${states[state]}${marked ? ", differs" : ""}`,
  move: (take: number, cell: Cell): string =>
    `Take ${num(take)}, leaving ${num(cell.pile)}: ${states[cell.state]}`,
  above: (piles: number): string => `↑ ${countOf(piles, "earlier pile")}`,
  earlier: (count: number): string => `+${num(count)}`,
  none: "no move",
  movesFrom: (pile: number, count: number): string =>
    `From ${num(pile)}: ${count ? countOf(count, "move") : "no move"}`,
  showMore: (count: number): string => `Show more (${num(count)})`,
  close: "Close",
  explain: (n: number): string => `Explain ${num(n)}`,
  tooLong: (tries: number): string =>
    `The table is too long to draw, so here is its last pile alone: ${countOf(tries, "look-up")}.`,
  differs: "A dot marks each cell that differs from the classic game.",
  layout: "Layout",
  layouts: { grid: "Grid", rows: "Rows" },
  labels: "Labels",
  labelNames: { letters: "W / L", booleans: "True / False", nim: "Nim-values" },
};
