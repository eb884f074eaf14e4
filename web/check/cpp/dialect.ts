import type { Dialect } from "../repair/outline.js";

export const dialect: Dialect = {
  not: "!",
  infinity: "INT_MAX",
  max: "max",
  min: "min",
  and: "&&",
  or: "||",
  arithmetic: ["+", "-", "*", "%"],
  assignments: ["=", "+=", "-=", "|=", "&="],
  confusable: [
    ["<", "<="],
    [">", ">="],
    ["==", "!="],
    ["+", "-"],
    ["+=", "-="],
    ["++", "--"],
    ["&&", "||"],
    ["&=", "|="],
    ["&", "|", "^"],
    ["<<", ">>"],
    ["true", "false"],
    ["break", "continue"],
    ["max", "min"],
    ["floor", "ceil"],
    ["front", "back"],
  ],
  // An assignment copies already.
  copyOf: (table) => table,
  keyOf: (one, other) => `${one} * 1000 + ${other}`,
  returnTrueIf: (condition) => `if (${condition}) return true;`,
};
