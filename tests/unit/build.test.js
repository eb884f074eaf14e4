// Runs the listing of every combination of choices, against what the build view shows for it.
import { beforeAll, describe, expect, test } from "vitest";
import { which } from "../../tools/shell.js";
import { Lessons } from "../../web/engine/lessons.js";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { range } from "../../web/model/numbers.js";
import { buildFrame, lastTested } from "../../web/views/build/frame.js";
import { gaps, lineOf, linesOf, optionsOf, piecesOf } from "../../web/views/build/gaps.js";
import { languages } from "../support/listings.js";
import { openWidget } from "../support/widget.js";

const combinations = gaps.reduce(
  (all, gap) =>
    all.flatMap((some) => optionsOf(gap, "java").map(({ choice }) => ({ ...some, [gap]: choice }))),
  [{}],
);
const solution = {
  baseCase: "loss",
  firstRoot: "one",
  bound: "squareFits",
  lookUp: "lossAfterSquare",
  onHit: "win",
};
const nameOf = (choices) => Object.values(choices).join(" ");
const wrongOnes = combinations.filter((choices) => nameOf(choices) !== nameOf(solution));
const sourceOf = (choices, language) => linesOf(piecesOf(choices, language)).join("\n");

/** The game's definition, with no table. */
const wins = (n) => range(1, n).some((j) => j * j <= n && !wins(n - j * j));

let classic, run, frameOf;
beforeAll(async () => {
  classic = await SubtractionGame.open("squares", false);
  const lessons = await Lessons.open(classic);
  run = (choices) => lessons.runLoop(choices, lastTested);
  frameOf = (choices) => buildFrame(choices, "javascript", run);
});

describe.each(Object.entries(languages))("%s", (language, { needs, execute, join }) => {
  test.skipIf(!which(needs))("every combination's listing gives the engine's table", () => {
    const piles = [...range(0, 40), lastTested];
    const cases = combinations.map((choices) => ({
      source: sourceOf(choices, language),
      method: "winnerSquareGame",
      piles,
    }));
    const printed = execute(join(cases)).trim().split("\n");
    const bits = ({ table }) => piles.map((n) => Number(table[n])).join("");
    expect(printed).toHaveLength(2 * 3 ** 4);
    expect(combinations.map((choices, at) => [nameOf(choices), printed[at]])).toEqual(
      combinations.map((choices) => [nameOf(choices), bits(run(choices))]),
    );
  });

  test("an event's line is the line of its gap", () => {
    for (const gap of gaps) {
      const lines = linesOf(piecesOf({ ...solution, [gap]: undefined }, language));
      expect(lines[lineOf(gap, language) - 1]).toContain("____");
    }
  });
});

/** Runs the JavaScript listing. Gives its answer for `pile`, and what its loop read and wrote there. */
function watch(choices, pile) {
  const source = sourceOf(choices, "javascript").replace(
    "new Array(n + 1).fill(false)",
    "watched($&)",
  );
  const accesses = (n) => {
    const log = [];
    const watched = (cells) =>
      new Proxy(cells, {
        get: (_, index) => (log.push({ read: Number(index) }), cells[index]),
        set: (_, index, value) => (log.push({ wrote: value }), Reflect.set(cells, index, value)),
      });
    const answer = new Function("watched", `${source}; return winnerSquareGame`)(watched)(n);
    // The last read is that of the answer.
    return { answer, log: log.slice(0, -1) };
  };
  const { answer, log } = accesses(pile);
  const own = log.slice(pile === 0 ? 0 : accesses(pile - 1).log.length);
  return {
    answer,
    reads: own.flatMap(({ read }) => read ?? []),
    writes: own.flatMap(({ wrote }) => wrote ?? []),
  };
}

test("the shown cells are the listing's answers, with the wrong ones marked", () => {
  for (const choices of combinations) {
    const answers = range(0, 9).map((pile) => watch(choices, pile).answer);
    expect(
      frameOf(choices).cells.map(({ state, marked }) => [state, marked]),
      nameOf(choices),
    ).toEqual(answers.map((answer, pile) => [answer ? "win" : "loss", answer !== wins(pile)]));
  }
});

test("one combination is called right, and it is", async () => {
  expect(combinations.filter((choices) => !run(choices).fault)).toEqual([solution]);
  expect(run(solution).table).toEqual(range(0, lastTested).map((n) => classic.wins(n)));
  expect(frameOf(solution).narration).toContain("Every cell is right");
});

test("any other has a wrong cell in sight, and a wrong choice is blamed for the first", () => {
  for (const choices of wrongOnes) {
    const { cells, blamed } = frameOf(choices);
    expect(run(choices).fault.pile, nameOf(choices)).toBe(cells.findIndex(({ marked }) => marked));
    expect(choices[blamed], nameOf(choices)).not.toBe(solution[blamed]);
  }
});

/** Each thing that an explanation may say, and what must then be true of the real run. */
const claims = [
  [/^At pile (\d+)/, ({ pile }, named) => named === pile],
  [/base case calls 0 a win/, ({ pile, answer }) => pile === 0 && answer],
  [
    /reads dp\[(\d+)\] itself.*way out/,
    ({ pile, reads, writes }, cell) =>
      cell === pile && reads.every((read) => read === pile) && writes.length === 1,
  ],
  [/starts with j = (\d)/, ({ source }, j) => source.includes(`j = ${j};`)],
  [
    /(?:never tries taking|before j\*j reaches) (\d+)/,
    ({ pile, reads }, take) => !reads.includes(pile - take),
  ],
  [/after j = 1/, ({ pile, reads }) => reads.at(-1) === pile - 1],
  [/calls (\d+) a loss/, ({ pile, answer }, named) => named === pile && !answer],
  [
    /passes over the loss in dp\[(\d+)\]/,
    ({ reads, writes }, cell) => reads.includes(cell) && !wins(cell) && writes.length === 0,
  ],
  [
    /finds (?:a|the) loss in dp\[(\d+)\]/,
    ({ reads, writes }, cell) => reads.includes(cell) && !wins(cell) && writes.length === 1,
  ],
  [/takes it for a way out/, ({ answer }) => answer],
  [
    /stores a loss/,
    ({ source, writes }) => source.includes("dp[i] = false") && writes[0] === false,
  ],
  [/copies it/, ({ source, writes }) => source.includes("dp[i] = dp[") && writes[0] === false],
  [
    /taking (\d+) leaves the opponent (\d+), a loss/,
    ({ pile }, take, left) => pile - take === left && !wins(left),
  ],
  [
    /takes (\d+) stones, not (\d+), and leaves (\d+), a win/,
    ({ pile, reads }, take, root, left) =>
      take === root ** 2 && reads.includes(pile - root) && pile - take === left && wins(left),
  ],
  [/so (\d+) wins/, ({ pile }, named) => named === pile && wins(pile)],
];

test("every explanation is true of what the listing really does at that pile", () => {
  const unused = new Set(claims);
  for (const choices of wrongOnes) {
    const { narration } = frameOf(choices);
    const { pile } = run(choices).fault;
    const facts = { pile, source: sourceOf(choices, "javascript"), ...watch(choices, pile) };
    const made = claims.filter(([pattern]) => pattern.test(narration));
    expect(made, narration).not.toEqual([]);
    for (const claim of made) {
      const [pattern, holds] = claim;
      const numbers = pattern.exec(narration).slice(1).map(Number);
      expect(holds(facts, ...numbers), `${nameOf(choices)}: ${pattern}`).toBe(true);
      unused.delete(claim);
    }
  }
  expect([...unused]).toEqual([]);
});

test("no habit of choosing by place or by length finds the solution", () => {
  const byLength = (options) => options.toSorted((a, b) => a.code.length - b.code.length);
  for (const language of Object.keys(languages)) {
    for (const order of [(options) => options, byLength]) {
      for (const place of [0, 1, -1]) {
        const hits = gaps.filter(
          (gap) => order(optionsOf(gap, language)).at(place).choice === solution[gap],
        );
        expect(hits.length, `${language} ${place}`).toBeLessThanOrEqual(3);
      }
    }
  }
});

test("it starts empty, and takes back only the saved choices that it offers", async () => {
  const { controller, frame, settle } = await openWidget({ view: "build" });
  const filled = () =>
    frame()
      .lines.flat()
      .filter(({ gap, code }) => gap && code)
      .map(({ code }) => code);
  const restore = (build) => (controller.restore({ build }), settle());
  expect([filled(), frame().cells, frame().narration]).toEqual([
    [],
    [],
    expect.stringMatching(/^Fill the five gaps/),
  ]);
  await restore(solution);
  expect(frame().cells).toHaveLength(10);
  await restore({ baseCase: "win", firstRoot: "largest", bound: "constructor", onHit: ["win"] });
  expect([filled(), frame().cells]).toEqual([["True"], []]);
  await restore("nonsense");
  expect(filled()).toEqual([]);
});
