// Starter code, and the way of C++ and Java through a program that is run elsewhere.
import { expect, test } from "vitest";
import { judgeOf } from "../support/judges.js";
import { gameNames } from "../../web/model/games.js";
import { recognise } from "../../web/check/source/recognise.js";
import { checkHandoutOutput } from "../../web/check/verdict/check-handout.js";
import { programFor } from "../../web/check/verdict/handouts.js";
import { starterCode } from "../../web/views/check/starter.js";
import { languageNames } from "../../web/views/shared/editor/languages.js";
import { hasSignature } from "../../web/check/verdict/suites.js";

async function programOf(paste, game = "stone-game-iv") {
  const [judge, code] = [await judgeOf(game), recognise(paste)];
  return { judge, code, ...programFor(judge, await judge.testSuite(), code) };
}

test.each(gameNames)("%s's starter code is known by its language and its problem", async (game) => {
  const judge = await judgeOf(game);
  for (const language of Object.keys(languageNames)) {
    const source = starterCode(judge, language, "return 0");
    expect(recognise(source)).toMatchObject({ language, isBody: false });
    expect(hasSignature(source, judge)).toBe(true);
  }
});

test("a helper that has another problem's name is not that problem's solution", async () => {
  expect(hasSignature("def canIWin(n, memo): pass", await judgeOf("can-i-win"))).toBe(false);
});

const java = `import java.util.*;

public class Solution {
  public boolean winnerSquareGame(int n) {
    return table[n];
  }
}`;

test.each([
  (line) => `Main.java:${line}: error: cannot find symbol`,
  (line) => `@check 9 calls\njava.lang.NullPointerException\n\tat Solution.f(Main.java:${line})`,
])("a line of the Java program is traced to the paste: %#", async (outputAt) => {
  const { judge, code, handout } = await programOf(java);
  const lineFor = async (text) => {
    const output = outputAt(
      handout.source.split("\n").findIndex((line) => line.includes(text)) + 1,
    );
    const { signal } = new AbortController();
    return (await checkHandoutOutput(judge, { code, handout, output }, undefined, signal)).line;
  };
  expect([await lineFor("table[n]"), await lineFor("new Thread")]).toEqual([5, undefined]);
});

test.each([
  ["bool stoneGame(int* piles, int pilesSize) { return true; }", "pointer and a length"],
  [
    "class Main { static class Solution { public boolean stoneGame(int[] p) { return true; } } }",
    "nested",
  ],
  ['#include "dp.h"\nbool stoneGame(vector<int>& p) { return solve(p); }', "imports dp.h"],
])("%j is told what is in the way", async (paste, says) => {
  expect((await programOf(paste, "stone-game")).basis()).toContain(says);
});

test("the output of Stone Game III's program is a pass with every row, the longest too", async () => {
  const source = 'class Solution { public String stoneGameIII(int[] stoneValue) { return ""; } }';
  const { judge, code, handout } = await programOf(source, "stone-game-iii");
  const rows = (await judge.testSuite()).testCases;
  expect(handout.source).toContain(`@check ${rows.length} calls`);
  const { signal } = new AbortController();
  const lines = (await judge.expected(rows, signal)).map((answer, at) => `@check ${at} ${answer}`);
  const output = [`@check ${rows.length} calls`, ...lines].join("\n");
  const outcomeOf = async (printed) =>
    (await checkHandoutOutput(judge, { code, handout, output: printed }, undefined, signal))
      .outcome;
  expect([await outcomeOf(output), await outcomeOf(output.replace("Tie", "Bob"))]).toEqual([
    "right",
    "wrong",
  ]);
});
