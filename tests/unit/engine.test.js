// The engine's source against the built binaries.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { Lessons } from "../../web/engine/lessons.js";
import { limits } from "../../web/engine/limits.js";

import { text } from "../../web/text/shared/errors.en.js";

const classic = await SubtractionGame.open("squares", false);

describe("a game", () => {
  test("knows its move set", async () => {
    expect(classic).toMatchObject({ classic: true, finite: false, listed: [], smallestTake: 1 });
    expect(await SubtractionGame.open("9, 6 to 7, primes or cubes", true)).toMatchObject({
      rules: { moves: "cubes,primes,6,9", misere: true },
      classic: false,
      families: ["cubes", "primes"],
      listed: [6, 9],
      tableLimit: limits.primesPile,
    });
  });

  test("explains a pile", async () => {
    expect(await classic.run(9, {}, "explain", 9)).toStrictEqual({
      analysis: { n: 9, firstPlayerWins: true, winningMoves: [4, 9], bestMove: 9, movesToEnd: 1 },
      trace: { takes: Uint32Array.of(1, 4), leavesWin: Uint8Array.of(1, 0), wins: true },
      line: [{ take: 9, left: 0 }],
      lineEnds: true,
      otherWins: [4],
      firstFlip: 4,
    });
  });

  test("follows best play from a long solve down into the game lengths", async () => {
    const n = 3_000_001;
    const game = await SubtractionGame.open("squares", true);
    const { line } = await game.run(n, {}, "explain", n);
    expect(line.filter(({ left }) => left < limits.gameLengthPile).length).toBeGreaterThan(1);
    for (const { take, left } of line)
      expect((await game.run(n, {}, "analyze", take + left)).bestMove).toBe(take);
  });

  test("finds its period, and counts its losing piles", async () => {
    const game = await SubtractionGame.open("1-3", false);
    expect(await game.findPeriod({})).toStrictEqual({ start: 0, length: 4 });
    const { counts, byResidue } = await game.run(12, {}, "survey", 12, 2);
    expect([counts.at(-1), byResidue]).toEqual([{ pile: 12, total: 4 }, [4, 0]]);
  });

  test.each([0, 2_000_000])(
    "keeps its work on %i while it is pinned, and no longer",
    async (size) => {
      const game = await SubtractionGame.open("cubes", false);
      async function settledAfterOtherGames() {
        for (let take = 1; take <= 9; take++)
          await (await SubtractionGame.open(String(take), false)).run(size, {}, "settled");
        return game.run(size, {}, "settled");
      }
      const releases = [game.pin(size), game.pin(size)];
      await game.run(size, {}, "analyze", 500);
      releases[0]();
      releases[0]();
      expect(await settledAfterOtherGames()).toBeGreaterThan(500);
      releases[1]();
      expect(await settledAfterOtherGames()).toBe(0);
    },
  );
});

describe("the lessons", () => {
  const count = (digits) => ({ digits, exponent: 0 });

  test("run the recursion under the game's rules, even where it has no move", async () => {
    const lessons = await Lessons.open(await SubtractionGame.open("5", true));
    expect(lessons.callTree(3, false, 9)).toStrictEqual([
      { pile: 3, parent: 0, depth: 1, lastCall: 0, wins: true, repeated: false, memoHit: false },
    ]);
    const twoCalls = { calls: count(2), lookUps: count(1), depth: 2 };
    expect(await lessons.costs(7, {})).toStrictEqual({
      recursion: twoCalls,
      memo: twoCalls,
      table: { calls: count(1), lookUps: count(3), depth: 1 },
    });
  });

  test("know the bugs", async () => {
    const lessons = await Lessons.open(classic);
    const answers = lessons.faultyTable("mod-5", 30).map((wins, pile) => ({ pile, wins }));
    // 1, 4, 9 and 16 are all ±1 mod 5, so a list that ends there has the same period.
    expect(lessons.suspects(answers)).toEqual(["mod-5", "short-list"]);
    expect(lessons.firstFailure("mod-5")).toBe(25);
    expect([7, 8].map((size) => lessons.firstAccessOutside(size, 7))).toEqual([7, undefined]);
  });
});

test("every reason that C++ gives has a sentence", () => {
  const source = ["game", "solve", "teach"]
    .flatMap((folder) => readdirSync(join(root, "cpp", folder)).map((file) => [folder, file]))
    .map((path) => readFileSync(join(root, "cpp", ...path), "utf8"))
    .filter((code) => /\bError\b/.test(code))
    .join("")
    .replace(/\/\/.*|^inline constexpr.*/gm, "");
  const reasons = source.match(/(?<=")[a-z]+(-[a-z]+)+(?=")/g);
  expect(reasons.length).toBeGreaterThan(20);
  expect(Object.keys(text)).toEqual(expect.arrayContaining(reasons));
});
