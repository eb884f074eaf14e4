// Which positions a registered game's map has, and what it says of them.
import { expect, test } from "vitest";
import { openMap } from "../../web/games/registered/position-map.js";
import { coinRow, flipGame, nim, subtraction, ticTacToe, wythoff } from "../support/rules.js";

const mapOf = (rule, corner = rule.start) => openMap(rule, corner, {});
const taking = (...takes) => ({
  start: [40],
  moves: ([n]) => takes.filter((take) => take <= n).map((take) => ({ to: [n - take] })),
});

test("a map has the positions that play never reaches, but its analysis counts only the others", async () => {
  const map = await mapOf(taking(2), [12]);
  expect(map.losingText()).toBe("0, 1, 4, 5, 8, 9, 12");
  expect(map.analysis).toMatchObject({ outcome: "loss", positions: 7 });
  expect(map.period).toMatchObject({ length: 4, from: 0 });
});

test("two numbers make a plane, and more a sorted list", async () => {
  const plane = await mapOf(wythoff, [2, 3]);
  expect(plane.valuesText()).toBe("0\t1\t2\t3\n1\t2\t0\t4\n2\t0\t1\t5");
  expect(plane.explain(plane.indexOf("(1, 2)"))).toMatch(/^\(1,\s2\) is a loss/);
  expect(() => plane.indexOf("3 3")).toThrow("not on the map");
  const list = await mapOf(nim, [1, 1, 1]);
  expect(list.losingText()).toBe("[0, 0, 0]\n[0, 1, 1]\n[1, 0, 1]\n[1, 1, 0]");
});

test("a map says when play leaves it, and how to see more", async () => {
  const handOver = {
    start: [2, 0],
    moves: ([a, b]) => (a ? [{ to: [a - 1, b + 1] }] : []),
  };
  expect((await mapOf(handOver)).words().scope).toMatch(/reaches 2 positions.*position 2 2\./);
  expect((await mapOf(wythoff, [2, 3])).words().scope).toBe("");
});

test("a rule whose listed moves share one changing array is told so", async () => {
  const rulesOf = async (copy) => {
    const to = [0];
    const moves = ([n]) =>
      Array.from({ length: n }, (_, less) => ((to[0] = less), { to: copy(to) }));
    return (await mapOf({ start: [4], moves })).verdict(["Alice", "Bob"]).rules;
  };
  expect(await rulesOf((to) => to)).toContain("its own copy");
  expect(await rulesOf((to) => [...to])).toBe("");
});

test("where the nim-values have no period, that of the outcomes is given", async () => {
  const divisors = {
    start: [64],
    moves: ([n]) =>
      Array.from({ length: n }, (_, less) => less).flatMap((less) =>
        n % less === 0 ? { to: [n - less] } : [],
      ),
  };
  expect((await mapOf(divisors)).words().period[0]).toBe(
    "From 1 on, the outcomes repeat every 2, as far as 64.",
  );
});

test("a game that counts up is mapped as far as play reaches", async () => {
  const race = {
    start: [1],
    moves: ([n]) => [1, 2].filter((k) => n + k <= 10).map((k) => ({ to: [n + k] })),
  };
  const map = await mapOf(race);
  expect([map.shape, map.losingText()]).toEqual([{ kind: "line", first: 1 }, "1, 4, 7, 10"]);
});

test.each([
  [
    { start: [8], moves: ([n]) => (n === 1 ? [] : [{ to: [n / 2] }]) },
    4,
    "gave the move {to: [1.5]}",
  ],
  [{ start: [900, 900], moves: ([a, b]) => (a ? [{ to: [0, b] }] : []) }, 2, "more than 250,000"],
])("rule %# cannot be mapped from zeros, and says why", async (rule, count, reason) => {
  const map = await mapOf(rule);
  expect(map.outcomes).toHaveLength(count);
  expect(map.words().scope).toContain(reason);
});

test("CSV has a column for each number, and keeps the rule's texts as text", async () => {
  expect((await mapOf(subtraction(3, 1, "last-move-loses"))).csv()).toBe(
    "n,outcome\n0,win\n1,loss\n2,win\n",
  );
  expect((await mapOf(coinRow([0.5, 2]))).csv()).toBe(
    "a,b,outcome,lead\n0,0,win,0.5\n0,1,win,1.5\n",
  );
  const show = (row) => (row === "++" ? '=HYPERLINK("x")' : "007,é");
  expect((await mapOf({ ...flipGame, show }, "++")).csv()).toBe(
    `\ufeffposition,shown,outcome,nim_value\n"'++","'=HYPERLINK(""x"")",win,1\n"'--","'007,é",loss,0\n`,
  );
});

test("a draw has its own letter, and `show` names the cell", async () => {
  const map = await mapOf(ticTacToe, "XOXXOOOX.");
  expect(map.cell(0)).toMatchObject({ name: "XOX\nXOO\nOX.", state: "tie", label: "D" });
  await expect(mapOf({ ...nim, show: (piles) => piles })).rejects.toThrow(
    "show returned [3, 4, 5]",
  );
});
