import { catalogue } from "../catalogue.js";

export const text = catalogue("table", {
  start: "Nothing is known yet, so we fill the table from pile 0 up.",
  noMoveLoses: {
    one: "With {count} stone there is no move, so {count} is a loss for whoever moves next.",
    other: "With {count} stones there is no move, so {count} is a loss for whoever moves next.",
  },
  noMoveWins: {
    one: "With {count} stone there is no move, so {count} is a win for whoever moves next.",
    other: "With {count} stones there is no move, so {count} is a win for whoever moves next.",
  },
  startsAsLoss: "{pile} is a loss for now.",
  stillLoss: "{pile} is still a loss.",
  tryAgainst: {
    win: "Try taking {take}: {pile} − {take} = {left}, a win for {opponent}.",
    loss: "Try taking {take}: {pile} − {take} = {left}, a loss for {opponent}.",
  },
  tryFails: "Try taking {take}: {pile} − {take} = {left}, a win for the opponent.",
  tryWorks: "Try taking {take}: {pile} − {take} = {left}, a loss for the opponent.",
  flip: "{pile} − {take} = {left}, a loss for whoever moves next.",
  loss: {
    one: "The only move from {pile} leaves the opponent a win.",
    other: "Each of the {count} moves from {pile} leaves the opponent a win.",
  },
  bestTake: {
    win: "{player} takes {take}: {pile} − {take} = {left}, a loss for {opponent}.",
    loss: "{player} takes {take}: {pile} − {take} = {left}, a win for {opponent}, as after any other take.",
    onlyTake: "{player} can only take {take}: {pile} − {take} = {left}, a win for {opponent}.",
  },
  notFilled: "Pile {pile} is not filled in yet.",
  upshot: { win: "So {pile} flips to a win.", loss: "So {pile} is a loss." },
  key: { lead: "Whoever moves next:", win: "wins", loss: "loses" },
  nimKey: { win: "1+", loss: "0" },

  table: "Table of piles. Arrow keys move between piles; Enter shows a pile's moves.",
  letters: { win: "W", loss: "L", unknown: "?" },
  booleans: { win: "True", loss: "False" },
  // These include the visible text, so that voice control can say it.
  cell: {
    unknown: "Pile {pile}: not known yet",
    provisional: "Pile {pile}, {label}: losing so far",
    win: "Pile {pile}, {label}: winning",
    loss: "Pile {pile}, {label}: losing",
  },
  markedCell: "{cell}, differs",
  ringedCell: "{cell}, ringed",
  ringedCells: "Ringed: {cells}.",
  move: {
    unknown: "Take {take}, leaving {left}: not known yet",
    win: "Take {take}, leaving {left}: winning",
    loss: "Take {take}, leaving {left}: losing",
  },
  earlier: "+{count}",
  none: "no move",
  movesFrom: { one: "From {pile}: {count} move", other: "From {pile}: {count} moves" },
  noMovesFrom: "From {pile}: no move",
  showMore: "Show more ({count})",
  close: "Close",
  explain: "Explain {n}",
  tooLong: {
    one: "The table is too long to draw, so here is its last pile alone: {count} look-up.",
    other: "The table is too long to draw, so here is its last pile alone: {count} look-ups.",
  },
  differs: "A dot marks each cell that differs from the classic game.",
  layout: "Layout",
  layouts: { grid: "Grid", rows: "Rows" },
  labels: "Labels",
  labelNames: { letters: "W / L", booleans: "True / False", nim: "Nim-values" },
});
