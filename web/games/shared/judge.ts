// The judge of a game of cpp/related/games. Methods, test cases and answers all come from C++.
import { describeGame, solveRelated } from "../../engine/related-games.js";
import type { Solution, SolvedGame } from "../../engine/solved-game.js";
import type { Control } from "../../engine/types.js";
import type { GameName } from "../../model/games.js";
import { readListing, type Language, type Listing } from "../../model/listing.js";
import { playersOf } from "../../model/setting-types.js";
import { defaults } from "../../model/settings.js";
import type { Verdict } from "../../model/solve-request.js";
import { excerpt, sentences } from "../../text/format.js";
import {
  describeInput,
  namedArguments,
  type Answer,
  type Judge,
  type TestCase,
  type TestSuite,
} from "../judge.js";
import { text } from "./related-check.en.js";
import type { OwnParts } from "./own-parts.js";
import type { Presentation } from "./presentation.js";
import { indexings, positionsOf } from "./solved-table.js";

/** Enough of the smallest test cases to hold a win, a loss and a tie. */
const casesForSigns = 30;

/** Each language quotes a word in its own way, or not at all, so a sentence does not. */
const unquoted = (given: string): string => given.replace(/^(["'])(\w+)\1$/, "$2");

const outlineOf =
  (listing: Listing, blanks: RegExp[]) =>
  (language: Language): string =>
    listing[language]
      .map(({ code }) => blanks.reduce((line, blank) => line.replace(blank, "____"), code))
      .join("\n");

export async function builtInJudge(
  game: GameName,
  { text: words, codeNames, indexedBy, listings, blanks }: OwnParts,
  open: (input: TestCase, control: Control) => Promise<[SolvedGame, Presentation]>,
): Promise<Judge> {
  const { parameters, judges } = await describeGame(game);
  const [main = { method: game, testCases: [], remainingCases: [] }, ...others] = judges;
  const solve = (input: TestCase, signal?: AbortSignal): Promise<Solution> =>
    solveRelated(game, input, { signal });

  async function solveAll(inputs: TestCase[], signal?: AbortSignal): Promise<Solution[]> {
    const solutions = [];
    for (const input of inputs) solutions.push(await solve(input, signal));
    return solutions;
  }

  /** Where the main judge's answer never varies, only another's inputs can test a solution. */
  async function otherProblemsCases(): Promise<TestCase[]> {
    const inputs = others.flatMap(({ testCases }) => testCases);
    if (inputs.length === 0) return [];
    const answers = new Set((await solveAll(main.testCases)).map(({ answer }) => answer));
    const solutions = answers.size === 1 ? await solveAll(inputs) : [];
    // A tie is left out, because a solution for the main judge may call it either way.
    return inputs.filter((_, at) => solutions[at]?.value);
  }

  const [example = []] = main.testCases;
  const exampleAnswer: Answer = (await solve(example)).answer;
  const judge: Judge = {
    parameters: parameters.map(({ name, isRow }, at) => ({
      name,
      isRow,
      codeName: codeNames?.[at] ?? name,
    })),
    answerType: typeof exampleAnswer as Judge["answerType"],
    methods: [main.method, ...others.map(({ method }) => method)],
    isOnLeetCode: true,
    settingsFor: (input) => namedArguments(judge, input),
    statement: () =>
      words?.statement ??
      text.example({ input: describeInput(judge, example), answer: String(exampleAnswer) }),

    ...(words?.hints && {
      practice: {
        example: () => words.example ?? "",
        hint: (topic) => words.hints?.[topic] ?? "",
        ...(listings &&
          blanks && { outline: outlineOf(readListing(listings, "./listing"), blanks) }),
      },
    }),

    async testSuite(wanted) {
      const other = others.find(({ method }) => method === wanted);
      const { method, testCases, remainingCases } = other ?? main;
      const extras: TestSuite["extras"] =
        other || remainingCases.length > 0
          ? { kind: "remaining", testCases: remainingCases }
          : { kind: "other-problem", testCases: await otherProblemsCases() };
      return {
        method,
        testCases,
        required: testCases.length,
        ...(extras.testCases[0] && { extras }),
      };
    },

    expected: async (inputs, signal) =>
      (await solveAll(inputs, signal)).map(({ answer }) => answer),
    describeTried: ({ length: count }, name) => text.triedSome({ name, count }),

    async explainWrong({ input, text: given }, _, signal) {
      const [solved, presentation] = await open(input, { signal });
      const [solution, start] = [solved.solution(), solved.start];
      solved.close();
      const verdict = (): Verdict =>
        presentation.verdict(solution, playersOf(defaults.players), start);
      return {
        headline: () => text.wrong({ input: describeInput(judge, input) }),
        advice: () =>
          sentences(
            text.answers({
              given: excerpt(judge.answerType === "string" ? unquoted(given) : given),
              answer: String(solution.answer),
            }),
            verdict().bestMove,
            solved.scoring === "lead" && sentences(verdict().headline, text.noBetter),
          ),
      };
    },

    async solvedTable(input, most) {
      if (!indexedBy) return undefined;
      const [solved, presentation] = await open(input, {});
      const positions = positionsOf(solved, presentation, most);
      solved.close();
      if (!positions) return undefined;
      // Only C++ says who wins, so an answer is taken from a test case whose value has the same sign.
      const known =
        judge.answerType === "number"
          ? undefined
          : await solveAll(judges.flatMap(({ testCases }) => testCases.slice(0, casesForSigns)));
      return {
        scoring: solved.scoring,
        positions,
        indexings: indexings[indexedBy],
        answerFor: (value) =>
          known ? known.find((one) => Math.sign(one.value) === Math.sign(value))?.answer : value,
      };
    },

    explainSymptom: (symptom) =>
      Promise.resolve(symptom === "time" ? { advice: () => text.memo } : {}),
  };
  return judge;
}
