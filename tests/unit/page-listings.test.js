// Runs the listings that stand in the pages' text, and checks the figures that the text quotes.
import { describe, expect, test } from "vitest";
import { losingPiles } from "../../dist/lib/solver.js";
import { renderPages } from "../../tools/build/pages.js";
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
    .replaceAll("&gt;", ">");

/** The first listing in `markup`, without the lines that are inside `dropped` elements. */
function listingIn(markup, dropped = "del") {
  const [, code] = /<pre class="listing"[^>]*>(.*?)<\/pre>/s.exec(markup);
  return code
    .split("\n")
    .filter((line) => !line.includes(`<${dropped}>`))
    .map(textOf);
}

describe("the interview", () => {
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
