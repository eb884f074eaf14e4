// Squares up to the limit, where sums pass 32 bits. The solver keeps its work, so all of these
// together cost one sieve.
import { expect, test } from "vitest";
import { losingPiles, solve } from "../../dist/lib/solver.js";

const limit = 2 ** 32 - 1;

test.each([
  // Published: sen-ltd/subtract-a-square, runs/measure.json. The other two come from this
  // project's earlier prototypes.
  { n: 2 ** 30 - 1, count: 1_816_355, last: 1_073_739_877 },
  { n: 1e9, count: 1_727_524, last: 999_999_930 },
  { n: limit, count: 4_768_367, last: 4_294_967_122 },
])("there are $count losing piles up to $n", async ({ n, count, last }) => {
  const piles = await losingPiles(n);
  expect(piles.length).toBe(count);
  expect(piles.at(-1)).toBe(last);
  expect(piles.every((pile, index) => index === 0 || piles[index - 1] < pile)).toBe(true);
});

test("the last 200 piles have the winning moves that the list implies", async () => {
  const losing = new Set(await losingPiles(limit));
  const squares = Array.from({ length: 65_535 }, (_, index) => (index + 1) ** 2);
  for (let n = limit; n > limit - 200; n--) {
    const winningMoves = squares.filter((take) => losing.has(n - take));
    expect(losing.has(n)).toBe(winningMoves.length === 0);
    expect(await solve(n)).toEqual({
      n,
      firstPlayerWins: winningMoves.length > 0,
      winningMoves,
      bestMove: winningMoves.at(-1) ?? 1,
      movesToEnd: null,
    });
  }
});
