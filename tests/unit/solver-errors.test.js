// What the built solver says about bad options, and what its errors hold.
import { describe, expect, test } from "vitest";
import {
  losingPiles,
  nimValues,
  solve,
  solvePiles,
  StoneGameError,
} from "../../dist/lib/solver.js";

const errorOf = (call) => call.catch((error) => error);

describe.each([
  ["solve", solve, 8],
  ["losingPiles", losingPiles, 8],
  ["nimValues", nimValues, 8],
  ["solvePiles", solvePiles, [8, 3]],
])("the options of %s", (_, call, pile) => {
  test.each([
    ["1-3", "its moves property"],
    [[1, 2], "its moves property"],
    [new Set([1, 2]), "its moves property"],
    [1.5, "must be an object"],
    [true, "must be an object"],
    [AbortSignal.abort(), "its signal property"],
    [() => {}, "its onProgress property"],
    [{ signal: new AbortController() }, "signal must be an AbortSignal"],
    [{ signal: "stop" }, "signal must be an AbortSignal"],
    [{ onProgress: 5 }, "onProgress must be a function"],
  ])("cannot be %o", async (options, says) => {
    const error = await errorOf(call(pile, options));
    expect(error).toBeInstanceOf(StoneGameError);
    expect(error.code).toBe("invalid-option");
    expect(error.message).toContain(says);
  });

  test("may be absent in any of the usual ways", async () => {
    const plain = await call(pile);
    for (const options of [null, undefined, false, { signal: null, onProgress: null }])
      expect(await call(pile, options)).toEqual(plain);
    expect(await Promise.all([pile, pile].map(call))).toEqual([plain, plain]);
    expect(await Promise.all(Array.from([pile, pile], call))).toEqual([plain, plain]);
  });

  test("keep the code invalid-moves for bad rules", async () => {
    for (const options of [{ misere: 1 }, { moves: null }])
      expect((await errorOf(call(pile, options))).code).toBe("invalid-moves");
  });
});

test("an error holds its reason and its values", async () => {
  const error = await errorOf(solve(5, { moves: "2, 10001" }));
  expect(error.reason).toBe("take-too-large");
  expect(error.values).toStrictEqual({ limit: 10_000, item: "10001" });
  expect(error.message).toBe("“10001” is too large: the limit for a listed move is 10,000.");
});

test("a caller can make an error from a code and a message", () => {
  expect(new StoneGameError("too-large", "Too big.", { cause: 7 })).toMatchObject({
    code: "too-large",
    message: "Too big.",
    cause: 7,
  });
});

test("a word that is near no family gets the list, and a long one is quoted in part", async () => {
  const { message } = await errorOf(solve(5, { moves: "d".repeat(99) }));
  expect(message).toContain(`“${"d".repeat(24)}…”`);
  expect(message).toContain("The families are squares, cubes, triangular");
});

test("misère's refusal speaks of several piles only when there are several", async () => {
  const misere = { misere: true };
  for (const call of [errorOf(nimValues(5, misere)), errorOf(solvePiles([5], misere))])
    expect((await call).message).toBe("Misère play has no nim-values.");
  expect((await errorOf(solvePiles([5, 6], misere))).message).toContain("Use one pile");
});
