// Runs the listings that stand in the pages' text, and checks the figures that the text quotes.
import { describe, expect, test } from "vitest";
import { losingPiles } from "../../dist/lib/solver.js";
import { renderPages } from "../../tools/build/pages.js";
import { practiceProblems } from "../../tools/build/problems.js";
import { which } from "../../tools/shell.js";
import { classicTable } from "../../web/games/stone-game-iv/listings/classic-table.js";
import { range } from "../../web/model/numbers.js";
import { languages } from "../support/listings.js";
import { openWidget } from "../support/widget.js";

const pages = Object.fromEntries(renderPages().map(({ path, html }) => [path, html]));
const runnable = test.skipIf(!which("python3"));
const python = (source) => JSON.parse(languages.python.execute(`import json\n${source}`));
const textOf = (markup) =>
  markup
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");

/** The first listing in `markup` and `language`, without the lines that are inside `dropped` elements. */
function listingIn(markup, dropped = "del", language = "python") {
  const [, code] = new RegExp(`<pre[^>]* data-code="${language}"[^>]*>(.*?)</pre>`, "s").exec(
    markup,
  );
  return code
    .split("\n")
    .filter((line) => !line.includes(`<${dropped}>`))
    .map(textOf);
}

/** For the languages with braces: a solution around a function's body, or around a class's. */
const braced = {
  javascript: {
    body: (code) => `function solve(n) { const takes = [3, 1, 2]; ${code} }`,
    members: (code, call) =>
      `${code}\nfunction solve(n) { const row = [n % 3, n % 7, n % 5, 2, n % 4]; return ${call}; }`,
  },
  cpp: {
    body: (code) =>
      `#include <vector>\nstruct Solution { bool solve(int n) { int takes[] = {3, 1, 2}; ${code} } };`,
    members: (code, call) =>
      `#include <map>\n#include <vector>\nstruct Solution { ${code}\nbool solve(int n) { std::vector row{n % 3, n % 7, n % 5, 2, n % 4}; return ${call}; } };`,
  },
  java: {
    body: (code) => `class Solution { boolean solve(int n) { int[] takes = {3, 1, 2}; ${code} } }`,
    members: (code, call) =>
      `class Solution { ${code}\nboolean solve(int n) { int[] row = {n % 3, n % 7, n % 5, 2, n % 4}; return ${call}; } }`,
  },
};
const installed = Object.keys(braced).filter(
  (name) => name === "javascript" || which(languages[name].needs),
);

/** What each source's `solve` says of each pile. */
function answersIn(language, sources, piles) {
  const { execute, join } = languages[language];
  const lines = execute(join(sources.map((source) => ({ source, method: "solve", piles })))).trim();
  return lines.split("\n").map((bits) => Array.from(bits, (bit) => bit === "1"));
}

describe("the review", () => {
  const questions = Object.fromEntries(
    Array.from(
      pages["index.html"].matchAll(/<section id="interview-(\w+)".*?<\/section>/gs),
      ([markup, name]) => [name, markup],
    ),
  );
  const piles = range(0, 200);
  const answersOf = (name, takes = []) =>
    python(`from math import isqrt\ndef solve(n, takes):\n    ${listingIn(questions[name]).join("\n    ")}
print(json.dumps([solve(n, [${takes}]) for n in [${piles}]]))`);
  const winners = async (rules) => {
    const losing = new Set(await losingPiles(piles.at(-1), rules));
    return piles.map((n) => !losing.has(n));
  };
  const predictions = (name) =>
    Array.from(
      questions[name].matchAll(/value="(right|wrong)" \/>(.*?)<\/label/gs),
      ([, value, label]) => [textOf(label).trim(), value === "right"],
    );
  const rightPrediction = (name) =>
    predictions(name)
      .filter(([, right]) => right)
      .map(([label]) => label)
      .join();

  test.each(["enough", "cost", "move", "two", "set", "misere"])(
    "%s starts from the listing that the widget shows",
    (name) => {
      const body = classicTable.python.filter(({ tag }) => tag).map(({ code }) => code.slice(8));
      expect(listingIn(questions[name], "ins")).toEqual(body);
    },
  );

  runnable.each([
    ["enough", {}],
    ["two", { moves: "squares,2" }],
    ["misere", { misere: true }],
    ["set", { moves: "1-3" }, [1, 2, 3]],
    ["set", { moves: "4,7,11" }, [11, 4, 7]],
  ])("the changed code of %s solves %j", async (name, rules, takes) => {
    expect(answersOf(name, takes)).toEqual(await winners(rules));
  });

  test.each(installed)("the listings in %s solve the same games", async (language) => {
    const games = {
      enough: {},
      cost: {},
      move: {},
      two: { moves: "squares,2" },
      set: { moves: "1-3" },
      misere: { misere: true },
    };
    const sources = Object.keys(games).map((name) =>
      braced[language].body(
        listingIn(questions[name], "del", language)
          .join("\n")
          .replace("return best[n]", "return best[n] > 0 && !dp[n - best[n]]"),
      ),
    );
    expect(answersIn(language, sources, piles)).toEqual(
      await Promise.all(Object.values(games).map(winners)),
    );
  });

  runnable("the returned move is a square that leaves a loss, or 0 from a loss", async () => {
    const wins = await winners({});
    const moves = answersOf("move");
    for (const [n, take] of moves.entries())
      expect(
        wins[n] ? Number.isInteger(Math.sqrt(take)) && wins[n - take] === false : take === 0,
        `pile ${n}`,
      ).toBe(true);
    expect(rightPrediction("move")).toBe(String(moves[9]));
  });

  test("the prediction that counts as right is the engine's", async () => {
    const fate = (wins) => (wins ? "It still wins" : "It now loses");
    const classic = await winners({});
    expect([classic[3], classic[4]]).toEqual([true, true]);
    expect(rightPrediction("two")).toBe(fate((await winners({ moves: "squares,2" }))[3]));
    expect(rightPrediction("misere")).toBe(fate((await winners({ misere: true }))[4]));
    const nim = await winners({ moves: "1-3" });
    for (const [pile, right] of predictions("set")) expect(right, pile).toBe(!nim[pile]);
    expect(rightPrediction("shortcut")).toBe(classic[25] ? "No" : "Yes");
    const good = [1, 4, 9].filter((take) => classic[12 - take]);
    expect(rightPrediction("enough")).toBe(["None", "Only some", "Only some", "All"][good.length]);
  });
});

describe("the step from winning to scoring", () => {
  const page = pages["stone-game.html"];
  /** Plain minimax on the first player's own score, which shares no idea with the lead. */
  const score = (row, first = true) =>
    row.length === 0
      ? 0
      : first
        ? Math.max(row[0] + score(row.slice(1), false), row.at(-1) + score(row.slice(0, -1), false))
        : Math.min(score(row.slice(1)), score(row.slice(0, -1)));
  const lead = (row) => 2 * score(row) - row.reduce((sum, pile) => sum + pile);

  runnable("its recursion agrees with minimax on every small row", () => {
    const rowsOf = (length) =>
      length ? rowsOf(length - 1).flatMap((row) => [1, 2, 9].map((pile) => [...row, pile])) : [[]];
    const rows = range(1, 6).flatMap(rowsOf);
    const source = `${listingIn(page).join("\n")}\nprint(json.dumps([stoneGame(None, row) for row in ${JSON.stringify(rows)}]))`;
    expect(python(source)).toEqual(rows.map((row) => lead(row) >= 0));
  });

  test.each(installed)("its recursion in %s agrees with minimax", (language) => {
    const source = braced[language].members(
      listingIn(page, "del", language).join("\n"),
      "stoneGame(row)",
    );
    const seeds = range(0, 200);
    expect(answersIn(language, [source], seeds)).toEqual([
      seeds.map((n) => lead([n % 3, n % 7, n % 5, 2, n % 4]) >= 0),
    ]);
  });

  test("its figures share one row, whose leads are those of the text", async () => {
    const rows = Array.from(page.matchAll(/<stone-game\s[^>]*values="(.*?)"/g), ([, row]) => row);
    expect(new Set(rows)).toEqual(new Set(["3 9 1 2"]));
    expect(
      [
        [9, 1, 2],
        [3, 9, 1],
        [3, 9, 1, 2],
      ].map(lead),
    ).toEqual([8, -5, 7]);
    const { frame, set } = await openWidget({ game: "stone-game", values: rows[0], step: "8" });
    expect(frame().narration).toContain("the best lead is 8");
    await set({ step: "9:1" });
    expect(frame().narration).toContain("3 − 8 = −5");
    await set({ step: "9:2" });
    expect(frame().narration).toContain("2 − (−5) = 7");
  });
});

test.each(practiceProblems)(
  "the last hint of $id leaves two or three blanks in each language",
  async ({ id }) => {
    const { controller } = await openWidget({ game: id });
    const { practice } = await controller.solveController.result.game.openJudge({});
    for (const language of Object.keys(languages))
      expect([2, 3], language).toContain(practice.outline(language).match(/____/g).length);
  },
);
