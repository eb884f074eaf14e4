import { describe, expect, test } from "vitest";
import { StoneGameIV } from "../../web/games/stone-game-iv/game.js";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { QuizTable } from "../../web/views/quiz/table.js";
import { range } from "../../web/model/numbers.js";
import { askedPiles, ownQuestions, seededQuestions } from "../../web/views/quiz/questions.js";
import { Quiz } from "../../web/views/quiz/quiz.js";
import { defaults } from "../../web/model/settings.js";
import { quizFrame } from "../../web/views/quiz/frame.js";
import { releasedQuestions } from "../support/released-quiz.js";

const players = ["Alice", "Bob"];
const sortedBy = (questions) => questions.toSorted((a, b) => a.n - b.n);

/** Opens each question in turn, as the view does. */
async function* rounds(game, questions, changes) {
  const settings = { ...defaults, ...changes };
  const quiz = new Quiz(game, questions);
  for (const [index, question] of questions.entries()) {
    quiz.goTo(index);
    const later = questions.slice(index + 1);
    const table = await QuizTable.explaining(question, later, {
      settings,
      game: new StoneGameIV(game),
      control: {},
    });
    const frame = () =>
      quizFrame(quiz, table, { settings, players, width: 760, shows: () => true });
    yield { quiz, table, later: later.flatMap(askedPiles), frame };
  }
}

/** The piles whose value any cell in `data` gives, and those that its explanation names. */
function told(data, explanation = "") {
  const piles = new Set();
  JSON.stringify(data, (_, value) => {
    if (value?.state && value.state !== "unknown") piles.add(value.index);
    return value;
  });
  for (const [, pile] of explanation.matchAll(/(?:= |leaves |from |So |so )(\d[\d,]*)/g))
    piles.add(Number(pile.replaceAll(",", "")));
  return piles;
}

const press = (quiz, { claims }) => quiz.choose(new Map(claims));

describe.each([
  ["squares", false, 1000],
  ["squares", true, 100],
  ["1-3", false, 100],
  ["cubes", false, 50],
  ["primes", true, 50],
  ["40,45", false, 50],
])("with moves %s and misère %s, %i seeds", (moves, misere, count) => {
  const seeds = range(1, count);

  test("they keep their released questions, but for cells that repeat a pile", async () => {
    const game = await SubtractionGame.open(moves, misere);
    for (const seed of seeds) {
      const released = releasedQuestions(game, seed);
      const questions = seededQuestions(game, seed);
      const repeats = new Set(released.flatMap(askedPiles)).size < 7;
      const promised = ({ kind }) => !repeats || kind !== "cells";
      expect(questions.filter(promised)).toEqual(sortedBy(released).filter(promised));
      expect(new Set(questions.flatMap(askedPiles)).size).toBe(7);
    }
  });

  test("no answer shows before it is asked, and every question can be got wrong", async () => {
    const game = await SubtractionGame.open(moves, misere);
    const faults = [];
    for (const seed of seeds) {
      for await (const { quiz, later, frame } of rounds(game, seededQuestions(game, seed))) {
        const before = frame();
        const shown = told(before);
        if ([...askedPiles(quiz.question), ...later].some((pile) => shown.has(pile)))
          faults.push(`${seed}: "${before.title}" shows an answer`);
        if (before.rows.some(({ choices }) => choices.length < 2 || choices.some((c) => c.mark)))
          faults.push(`${seed}: "${before.title}" is free`);

        for (const row of before.rows.keys()) press(quiz, frame().rows[row].choices.at(-1));
        quiz.submit();
        const after = frame();
        const explained = told(after, after.narration);
        if (!explained.has(quiz.question.n) || later.some((pile) => explained.has(pile)))
          faults.push(`${seed}: "${after.narration}" tells too little or too much`);
      }
    }
    expect(faults).toEqual([]);
  });
});

test("the default seed moves only its cells, off pile 16", async () => {
  const questions = seededQuestions(await SubtractionGame.open("squares", false), 1);
  expect(questions.map(({ kind, n }) => `${kind} ${n}`).join(", ")).toBe(
    "winner 5, take 6, winner 16, cells 19, take 21",
  );
});

test("only all the winning takes, and no others, are right", async () => {
  const game = await SubtractionGame.open("squares", false);
  const mark = async (n, ...names) => {
    const { quiz, frame } = (await rounds(game, [{ kind: "take", n }]).next()).value;
    const named = (name) => frame().rows[0].choices.find((choice) => choice.name === name);
    for (const name of names) press(quiz, named(name));
    return quiz.submit();
  };
  expect(await mark(6, "Take 1", "Take 4")).toBe(true);
  expect(await mark(6, "Take 1")).toBe(false);
  expect(await mark(8, "Take 1")).toBe(true);
  expect(await mark(8, "Take 1", "Take 4")).toBe(false);
  expect(await mark(8, "Take 1", "None wins")).toBe(false);
  expect(await mark(8, "Take 1", "Take 1")).toBeUndefined();
});

test("an author's questions keep their order, and ask about a pile once", () => {
  expect(ownQuestions([9, 5, 9, 7]).map(({ n }) => n)).toEqual([9, 5, 7]);
});

test.each([{}, { layout: "rows" }, { labels: "nim" }])(
  "an author's later piles are secret in cells, tries, moves and sentences, with %j",
  async (settings) => {
    const game = await SubtractionGame.open("squares", false);
    const pairs = range(1, 30).flatMap((n) => range(0, n - 1).map((secret) => [n, secret]));
    for (const [n, secret] of pairs) {
      const { value } = await rounds(game, ownQuestions([n, secret]), settings).next();
      const { quiz, table, frame } = value;
      press(quiz, frame().rows[0].choices[0]);
      quiz.submit();
      const tapped = range(0, n).map((pile) => table.moves(pile, { cell: n }));
      expect(told([frame(), tapped], frame().narration)).not.toContain(secret);
      expect(told(table.moves(secret, { cell: n })).size).toBe(0);
    }
  },
);

test("where a pile's tries stop does not tell that a secret pile loses", async () => {
  const game = await SubtractionGame.open("squares", false);
  const { table } = (await rounds(game, ownQuestions([9, 5])).next()).value;
  expect(table.tries(9, { cell: 9 }).map(({ cell }) => 9 - cell.index)).toEqual([1, 4, 9]);
  expect(table.arcs({ cell: 9 })).toEqual([]);
});
