// The families of moves, as sentences name them. Each key is the family's name in an attribute.
import { catalogue } from "../catalogue.js";

export const text = catalogue("moves", {
  families: {
    squares: "squares",
    cubes: "cubes",
    triangular: "triangular numbers",
    primes: "primes",
    fibonacci: "Fibonacci numbers",
    factorials: "factorials",
    "powers-of-2": "powers of 2",
  },
});

/** A family in the reader's language. A number or a range stays as it is. */
export function moveInWords(item: string): string {
  return Object.hasOwn(text.families, item) ? text.families[item as "squares"] : item;
}

/** A word joiner after its hyphen keeps a range on one line. */
const unbroken = (item: string): string => item.replace(/(?<=\d-)(?=\d)/, "\u2060");

/** The items of a move set, which must be in the solver's own spelling. */
export const movesInWords = (moves: string): string[] =>
  moves.split(",").map(moveInWords).map(unbroken);
