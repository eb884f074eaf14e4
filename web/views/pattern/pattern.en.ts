import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("pattern", {
  title: { one: "{count} losing pile up to {n}", other: "{count} losing piles up to {n}" },
  tableEnds: "The map ends at {limit}, the limit of the table for these moves.",
  sizes: "Last pile of the map",
  sizeNames: {
    "1000": "1,000",
    "100000": "100,000",
    "10000000": "10 million",
    "1000000000": "1 billion",
  },
  map: "Map of losing piles. Arrow keys pan; plus and minus zoom.",
  inView: {
    one: "Piles {first} to {last} in rows of {columns}: {count} loses.",
    other: "Piles {first} to {last} in rows of {columns}: {count} lose.",
  },
  shading: "Marks are losing piles, shaded by their share. Tap a point to explain it.",
  rare: "The full shade means {share} or more.",
  rowWidth: "Row width",
  rowsOf: "Rows of {columns}",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  pile: "Pile",
  explain: "Explain",
  working: "Working it out…",

  growth: "How many piles lose?",
  counted: "losing piles",
  fitted: "fit: n^{exponent}",
  fit: "On log-log axes the count follows a line: it grows like n^{exponent} (fitted from pile {from} on).",
  linear:
    "From pile {start} on, the pattern repeats every {length} piles. So the count grows in proportion to n.",
  noFit: "Fitting an exponent takes at least 100 piles, and some that lose.",
  columns: { upTo: "Up to pile", losing: "Losing piles", remainder: "Remainder", share: "Share" },

  residues: "Which remainders lose?",
  modulus: "Modulus",
  commonest: "The commonest remainders mod {modulus}: {residues}.",
  only: "Mod {modulus}, every losing pile leaves {residues}.",
  tied: "{tied} remainders mod {modulus} are equally common, at {share} each.",
  noLosses: "No pile in this range loses.",
  residue: "{residue} ({share})",
  asTable: "As a table",
  download: "Download the list as CSV",
});
