// Other names that people type for the families of moves, with commas between them.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue(
  "moves",
  {
    synonyms: {
      squares: "perfect squares, square numbers",
      cubes: "perfect cubes",
      triangular: "triangle numbers",
      primes: "prime numbers",
      fibonacci: "Fibonacci sequence",
      factorials: "factorial numbers",
      "powers-of-2": "powers of two",
    },
  },
  "move-synonyms",
);
