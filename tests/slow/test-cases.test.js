// Measures the test cases with the edits of the search for a repair. Each edit of one of our listings
// must fail a test case, or else agree with the solver on a seeded set of other inputs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { javascript } from "../../web/check/javascript/interpreter.js";
import { applyEdits } from "../../web/check/repair/edit.js";
import { editsOf } from "../../web/check/repair/edits.js";
import { isRight } from "../../web/check/source/answer.js";
import { chooseEntry } from "../../web/check/source/entry.js";
import { argumentsOf } from "../../web/games/judge.js";
import { listingFor } from "../../web/games/stone-game-iv/listings/listings.js";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { judgeOf } from "../support/judges.js";

const { signal } = new AbortController();
const sample = (inputs, numRuns) => fc.sample(inputs, { seed: 1510, numRuns });
const between = (min, max) => fc.integer({ min, max });
const numbers = (min, max, count) => sample(fc.tuple(fc.noBias(between(min, max))), count);

/** Mostly short rows: of any values, of the values nearest to 0, and of the two extremes. */
function rows(least, most, [shortest, longest]) {
  const kinds = [
    between(least, most),
    between(Math.max(least, -3), 3),
    fc.constantFrom(least, most),
  ];
  const upTo = (maxLength) =>
    fc.oneof(
      ...kinds.map((item) => fc.array(item, { minLength: shortest, maxLength, size: "max" })),
    );
  return [...sample(upTo(12), 2_000), ...sample(upTo(Math.min(longest, 60)), 100)];
}

const keeps877sPromise = (row) => row.length % 2 === 0 && row.reduce((a, b) => a + b) % 2 === 1;

async function pileListing(algorithm, moves) {
  const lines = listingFor(algorithm, await SubtractionGame.open(moves, false)).javascript;
  return lines.map(({ code }) => code).join("\n");
}

const problems = {
  1510: { source: await pileListing("table", "squares"), inputs: numbers(501, 2_500, 60) },
  "1510, memo": { source: await pileListing("memo", "squares"), inputs: numbers(501, 2_500, 60) },
  292: {
    moves: "1-3",
    source: await pileListing("table", "1-3"),
    inputs: numbers(501, 2_500, 60),
  },
  // These two are tried on every input, but a slow solution may not reach the remaining ones.
  1025: { game: "divisor-game", inputs: numbers(101, 998, 40) },
  375: { game: "guess-number", inputs: numbers(41, 130, 20) },
  464: { game: "can-i-win", inputs: sample(fc.tuple(between(11, 13), between(0, 100)), 150) },
  877: { game: "stone-game", inputs: rows(1, 500, [2, 500]).filter(keeps877sPromise) },
  486: { game: "stone-game", method: "predictTheWinner", inputs: rows(0, 1e7, [1, 20]) },
  1140: { game: "stone-game-ii", inputs: rows(1, 10_000, [1, 100]) },
  1406: { game: "stone-game-iii", inputs: rows(-1_000, 1_000, [1, 50_000]) },
  1690: { game: "stone-game-vii", inputs: rows(1, 1_000, [2, 1_000]) },
};

/** A variant that needs more than so many times the listing's steps counts as too slow. */
const stepsAllowed = { least: 10_000, times: 30 };
/** Costlier test cases are tried only on the few variants that need them. */
const mostQuickSteps = 2_000;

test.each(Object.entries(problems))("no wrong edit of %s's listing passes", async (_, problem) => {
  const { game, moves, method, inputs } = problem;
  const source =
    problem.source ?? readFileSync(join(root, "web/games", game, "listing.js"), "utf8");
  const judge = await judgeOf(game, moves);
  const { testCases } = await judge.testSuite(method);
  const interpreter = javascript();
  const task = { method: "", inputs: [argumentsOf(judge, testCases[0])] };
  const repairer = interpreter.repairer(chooseEntry(interpreter.parse(source), task));
  const [listing] = repairer.load([source]);

  /** Without those on which the listing itself overflows the stack. */
  async function measured(cases) {
    const expected = await judge.expected(cases, signal);
    return cases
      .map((input, at) => ({ input: argumentsOf(judge, input), expected: expected[at] }))
      .map((each) => ({ ...each, steps: listing(each.input, Infinity).steps }))
      .filter(({ steps }) => steps !== undefined);
  }
  const firstFailed = (variant, cases) =>
    cases.find(({ input, expected, steps }) => {
      const { ending, value } = variant(input, stepsAllowed.least + stepsAllowed.times * steps);
      return ending !== "returned" || !isRight(value, expected);
    });
  const [suite, larger] = [await measured(testCases), await measured(inputs)];
  const quick = suite.filter(({ steps }) => steps <= mostQuickSteps);
  expect(firstFailed(listing, [...suite, ...larger])).toBeUndefined();

  const edits = editsOf(source, repairer.outline(), repairer.dialect);
  expect(edits.length).toBeGreaterThan(100);
  const missed = edits.flatMap((edit) => {
    const edited = applyEdits(source, [edit]);
    const [variant] = repairer.load([edited]);
    const failed = !firstFailed(variant, quick) && firstFailed(variant, larger);
    if (!failed || firstFailed(variant, suite)) return [];
    return `${edited.split("\n")[edit.line - 1].trim()} fails on ${JSON.stringify(failed.input)}`;
  });
  expect(missed).toEqual([]);
});
