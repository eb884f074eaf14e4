import { expect, test } from "vitest";
import { readPile } from "../../web/model/read-pile.js";
import { readSetting } from "../../web/model/settings.js";
import { accepted, refused } from "../support/typed-piles.js";

test.each(accepted)("%j is %i", (text, pile) => {
  expect(readPile(text)).toBe(pile);
});

test.each(refused.filter(([, cause]) => cause !== "above the limit"))("%j is %s", (text, cause) => {
  expect(() => readPile(text)).toThrow(cause);
});

test("a pile too large to hold exactly is never rounded down into range", () => {
  expect(readPile("9007199254740991")).toBe(Number.MAX_SAFE_INTEGER);
  expect(readPile("2^53-1")).toBe(Number.MAX_SAFE_INTEGER);
  for (const text of ["9007199254740993", "1e30", "1e999999999999", "9^99999999", "2^64-1"]) {
    expect(readPile(text)).toBeGreaterThan(Number.MAX_SAFE_INTEGER);
  }
  expect(() => readPile("7.0000000000000000001")).toThrow("not a whole number");
});

test("a number set as a property is not read as grouped digits", () => {
  for (const value of [1.234, 100.001, 2.5])
    expect(() => readSetting("n", value)).toThrow("not a whole number");
  expect(() => readSetting("n", NaN)).toThrow("not a number");
});
