import { expect, test } from "vitest";
import { losingPiles } from "../../dist/lib/solver.js";
import { MapViewport } from "../../web/model/map-viewport.js";
import { Match } from "../../web/model/match.js";
import { range } from "../../web/model/numbers.js";
import { seededQuestions } from "../../web/model/quiz.js";
import { fitPowerLaw } from "../../web/model/statistics.js";
import { formatCount } from "../../web/model/words.js";
import { isPrivate, siteFolder } from "../../web/site/builder/snippets.js";

test("undo and redo pass over the computer's turns", () => {
  const match = new Match([20]).play(...[1, 4, 9, 1].map((take) => ({ pile: 0, take })));
  expect(match.undo(1).position).toEqual([15]);
  expect(match.undo(0).position).toEqual([6]);
  expect(match.undo(undefined).position).toEqual([6]);
  expect(match.after(0).redo(1).position).toEqual([15]);
  expect(match.after(1).undo(0)).toBeUndefined();
  expect(match.after(1).play({ pile: 0, take: 1 }).redo(undefined)).toBeUndefined();
});

test("seeded quizzes ask about different piles, with a winning take where one is asked for", async () => {
  const losing = await losingPiles(100);
  const game = { wins: (pile) => !losing.includes(pile), trace: () => ({ takes: [1] }) };
  const quizzes = range(0, 199).map((seed) => seededQuestions(game, seed));
  for (const questions of quizzes) {
    expect(new Set(questions.map(({ n }) => n)).size).toBe(5);
    expect(questions.filter(({ kind, n }) => kind === "take" && game.wins(n))).toHaveLength(2);
  }
  const firstWins = quizzes.filter(([{ n }]) => game.wins(n)).length;
  expect(Math.abs(firstWins - 100)).toBeLessThan(25);
  // Shared links depend on this.
  expect(quizzes[1].map(({ n }) => n)).toEqual([5, 6, 18, 16, 21]);
});

test("zooming the map keeps the pile under the pointer, and panning stops at the edges", () => {
  const whole = new MapViewport({ n: 100_000, rowWidth: 65, width: 300, height: 300 });
  expect(whole.piles).toEqual([0, 100_000]);
  const close = whole.zoomed(1e9, 101, 151);
  expect(close.pileAt(101, 151)).toBe(whole.pileAt(101, 151));
  expect(close.panned(1e9, 1e9).pileAt(0, 0)).toBe(0);
  expect(close.panned(0, -1e9).piles[1]).toBe(100_000);
});

test("the fit recovers a known exponent", () => {
  const counts = range(1, 24).map((power) => ({ pile: 2 ** power, total: 3 * 2 ** (0.7 * power) }));
  expect(fitPowerLaw(counts).exponent).toBeCloseTo(0.7, 9);
});

test("a count is exact only while a double holds it", () => {
  expect(formatCount({ digits: 2 ** 53 - 1, exponent: 0 })).toBe("9,007,199,254,740,991");
  expect(formatCount({ digits: 2 ** 53, exponent: 0 })).toBe("≈ 9.01 × 10¹⁵");
  expect(formatCount({ digits: 2.19e8, exponent: 300 })).toBe("≈ 2.19 × 10³⁰⁸");
});

test("a public address is read as people paste it", () => {
  for (const text of [
    "example.org/game",
    "https://example.org/game/",
    "https://example.org/game/builder.html?n=3#top",
  ]) {
    expect(siteFolder(text).href).toBe("https://example.org/game/");
  }
  expect(["javascript:alert(1)", "not an address"].map(siteFolder)).toEqual([undefined, undefined]);
  expect(
    ["localhost:4173", "192.168.1.4", "10.example.org"].map((text) => isPrivate(siteFolder(text))),
  ).toEqual([true, true, false]);
});
