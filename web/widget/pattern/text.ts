import type { PowerLaw } from "../../model/statistics.js";
import { countOf, formatNumber as num } from "../../model/words.js";

const percent = (count: number, total: number): string =>
  `${((100 * count) / Math.max(1, total)).toFixed(1)}%`;

export const text = {
  title: (count: number, n: number): string => `${countOf(count, "losing pile")} up to ${num(n)}`,
  tableEnds: (limit: number): string =>
    `The map ends at ${num(limit)}, the limit of the table for these moves.`,
  sizes: "Pile size",
  sizeNames: {
    "1000": "1,000",
    "100000": "100,000",
    "10000000": "10 million",
    "1000000000": "1 billion",
  },
  map: "Map of losing piles. Arrow keys pan; plus and minus zoom.",
  inView: (first: number, last: number, count: number, rowWidth: number): string =>
    `Piles ${num(first)} to ${num(last)} in rows of ${num(rowWidth)}: ${num(count)} lose.`,
  shading:
    "Orange marks losing piles; stronger where a mark stands for more of them. Tap a point to explain it.",
  rowWidth: "Row width",
  rowsOf: (width: number): string => `Rows of ${num(width)}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  pile: "Pile",
  explain: "Explain",

  growth: "How many piles lose?",
  counted: "losing piles",
  fitted: ({ exponent }: PowerLaw): string => `fit: n^${exponent.toFixed(2)}`,
  fit: (law: PowerLaw | undefined): string =>
    law
      ? `On log-log axes the count follows a line: it grows like n^${law.exponent.toFixed(2)} (fitted from pile ${num(Math.ceil(law.from))} on).`
      : "Fitting an exponent takes at least 100 piles, and some that lose.",
  countColumns: ["Up to pile", "Losing piles"],

  residues: "Which remainders lose?",
  modulus: "Modulus",
  commonest: (modulus: number, top: [number, number][], total: number): string =>
    `The commonest remainders mod ${num(modulus)}: ${top.map(([residue, count]) => `${num(residue)} (${percent(count, total)})`).join(", ")}.`,
  residueColumns: ["Remainder", "Losing piles", "Share"],
  percent,
  asTable: "As a table",
  download: "Download the list as CSV",
};
