// The built package's solver, in Node.
import fc from "fast-check";
import { createHash } from "node:crypto";
import { afterEach, describe, expect, test, vi } from "vitest";
import {
  losingPiles,
  nimValues,
  solve,
  solvePiles,
  StoneGameError,
} from "../../dist/lib/solver.js";

const digest = (numbers) =>
  createHash("sha256")
    .update(Array.from(numbers, (value, index) => `${index} ${value}\n`).join(""))
    .digest("hex");

async function expectRefusal(call, code, says) {
  const error = await call.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(StoneGameError);
  expect(error).toMatchObject({
    name: "StoneGameError",
    code,
    // A limit must be the whole number: "10,000" is also the start of "10,000,000".
    message: /^[\d,]+$/.test(says)
      ? expect.stringMatching(`(?<![\\d,])${says}(?!,?\\d)`)
      : expect.stringContaining(says),
  });
}

afterEach(() => vi.restoreAllMocks());

describe("known figures", () => {
  test("the examples of LeetCode 1510", async () => {
    const results = await Promise.all([1, 2, 4, 7, 17].map((n) => solve(n)));
    expect(results.map(({ firstPlayerWins }) => firstPlayerWins)).toEqual([
      true,
      false,
      true,
      false,
      false,
    ]);
  });

  test.each([
    [0, [], null, 0],
    [1, [1], 1, 1],
    [2, [], 1, 2],
    [7, [], 1, 4],
    [8, [1], 1, 5],
    [9, [4, 9], 9, 1],
    [12, [], 4, 6],
    [16, [1, 4, 9, 16], 16, 1],
    [17, [], 4, 8],
    [19, [4, 9], 9, 5],
    [103, [36, 64, 81], 64, 7],
    [1000, [400, 961], 961, 7],
  ])("the analysis of %i", async (n, winningMoves, bestMove, movesToEnd) => {
    expect(await solve(n)).toStrictEqual({
      n,
      firstPlayerWins: winningMoves.length > 0,
      winningMoves,
      bestMove,
      movesToEnd,
    });
  });

  test.each([
    [1e5, 2781, 99_919],
    [1e6, 13_952, 999_960],
    [1e7, 69_489, 9_999_932],
    [1e8, 346_814, 99_999_882],
  ])("losing piles up to %i", async (n, count, last) => {
    const piles = await losingPiles(n);
    expect(piles).toBeInstanceOf(Uint32Array);
    expect([piles.length, piles.at(-1)]).toEqual([count, last]);
    expect(await solve(last)).toMatchObject({ firstPlayerWins: false, winningMoves: [] });
  });

  test("OEIS A030193, below 2^23", async () => {
    expect(digest(await losingPiles(2 ** 23 - 1))).toBe(
      "5ae7b8748744d84f1c7a63dba8d6e73363f1dca8450a2933f13abd3f18626ec7",
    );
  });

  test("OEIS A014586, to 10,000", async () => {
    expect(digest(await nimValues(10_000))).toBe(
      "931eb17bcf07d057955b4b21f68683a5d7741a507e2f2a19c693a1f59b1e19c5",
    );
  });

  test("a proven period answers huge piles", async () => {
    expect(await solve(1_348_820_612, { moves: "1-3" })).toMatchObject({
      firstPlayerWins: false,
      bestMove: 1,
      movesToEnd: null,
    });
    expect(await solve(2 ** 53 - 1, { moves: [3, 1, 2] })).toMatchObject({
      firstPlayerWins: true,
      winningMoves: [3],
    });
  });

  test("several piles", async () => {
    expect(await solvePiles([4, 1, 2])).toStrictEqual({
      firstPlayerWins: true,
      nimValues: [2, 1, 0],
      nimSum: 3,
      winningMoves: [{ pile: 0, take: 1 }],
    });
  });
});

test("random move sets agree with plain minimax, in both endings", async () => {
  const wins = (n, moves, misere) => {
    const legal = moves.filter((take) => take <= n);
    return legal.length === 0 ? misere : legal.some((take) => !wins(n - take, moves, misere));
  };
  const moveSets = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.nat(20), moveSets, fc.boolean(), async (n, moves, misere) => {
      expect((await solve(n, { moves, misere })).firstPlayerWins).toBe(wins(n, moves, misere));
    }),
    { seed: 1510, numRuns: 200 },
  );
});

describe("bad input", () => {
  test.each([
    [NaN, "not a number"],
    [2.5, "whole"],
    [Infinity, "whole"],
    [-1, "negative"],
    ["7", "not a number"],
    [null, "not a number"],
    [undefined, "not a number"],
    [7n, "not a number"],
  ])("%s is no pile", async (n, says) => {
    for (const call of [solve, losingPiles, nimValues])
      await expectRefusal(call(n), "invalid-pile", says);
    const saysOfList = typeof n === "number" ? says : "array of numbers";
    await expectRefusal(solvePiles([3, n]), "invalid-pile", saysOfList);
  });

  test("each limit is named, and nothing wraps", async () => {
    await expectRefusal(solve(2 ** 32), "too-large", "4,294,967,295");
    await expectRefusal(losingPiles(2 ** 32 + 7), "too-large", "4,294,967,295");
    await expectRefusal(solve(1e7 + 1, { moves: "cubes" }), "too-large", "10,000,000");
    await expectRefusal(losingPiles(1e7 + 1, { moves: "1-3" }), "too-large", "10,000,000");
    await expectRefusal(solve(100_001, { moves: "primes,4" }), "too-large", "100,000");
    await expectRefusal(solve(2 ** 53, { moves: "1" }), "too-large", "9,007,199,254,740,991");
    await expectRefusal(nimValues(100_001), "too-large", "100,000");
    await expectRefusal(solvePiles(Array(9).fill(1)), "too-large", "8");
    expect((await solvePiles(Array(8).fill(1))).nimValues).toHaveLength(8);
  });

  test("without a proven period, the ordinary limit holds", async () => {
    const moves = "100 400 1201 1601";
    await expectRefusal(solve(1e12, { moves }), "too-large", "no period was proven");
    const wins = new Uint8Array(1e7 + 1);
    const takes = moves.split(" ").map(Number);
    for (let n = 0; n <= 1e7; n++) wins[n] = takes.some((take) => take <= n && !wins[n - take]);
    expect((await solve(1e7, { moves })).winningMoves).toEqual(
      takes.filter((take) => !wins[1e7 - take]),
    );
  });

  test("move sets and piles", async () => {
    await expectRefusal(solve(5, { moves: [] }), "invalid-moves", "empty");
    await expectRefusal(solve(5, { moves: [1, -3] }), "invalid-moves", "negative");
    await expectRefusal(solve(5, { moves: [1e-7] }), "invalid-moves", "whole");
    await expectRefusal(solve(5, { moves: [1e21] }), "too-large", "10,000");
    await expectRefusal(solve(5, { moves: 3 }), "invalid-moves", "text or an array");
    await expectRefusal(solve(5, { moves: "cubs" }), "invalid-moves", "“cubes”");
    await expectRefusal(solvePiles([]), "invalid-pile", "at least one");
    await expectRefusal(solvePiles([1, 2], { misere: true }), "unsupported", "Use one pile");
  });
});

describe("long work", () => {
  test("an abort rejects with its reason, and the next call goes on", async () => {
    const controller = new AbortController();
    const reason = new Error("enough");
    const options = {
      misere: true,
      signal: controller.signal,
      onProgress: () => controller.abort(reason),
    };
    await expect(solve(4e9, options)).rejects.toBe(reason);
    await expect(solve(3, options)).rejects.toBe(reason);
    expect((await solve(9_999_933, { misere: true })).firstPlayerWins).toBe(false);
  });

  test("progress rises to 1", async () => {
    const reports = [];
    await losingPiles(1e7, {
      moves: "triangular",
      onProgress: (fraction) => reports.push(fraction),
    });
    expect(reports.length).toBeGreaterThan(1);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBe(1);
  });

  test("more overlapping games than are kept all finish, and a small one overtakes them", async () => {
    const order = [];
    const long = Array.from({ length: 12 }, (_, index) =>
      losingPiles(2e6, { moves: `1-${index + 1}` }).then(
        (piles) => (order.push("long"), piles.length),
      ),
    );
    await solve(7).then(() => order.push("small"));
    expect(await Promise.all(long)).toEqual(
      long.map((_, index) => Math.floor(2e6 / (index + 2)) + 1),
    );
    expect(order[0]).toBe("small");
  });

  test("running out of memory is an error, and the next call works", async () => {
    vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
      throw new RangeError("no more memory");
    });
    vi.resetModules();
    const fresh = await import("../../dist/lib/solver.js");
    await expect(fresh.solve(4e9)).rejects.toMatchObject({ code: "out-of-memory" });
    expect((await fresh.solve(2_250_000)).bestMove).toBe(2_250_000);
  });
});
