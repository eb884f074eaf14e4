// The judge of every game but Stone Game IV. Methods, test cases and answers all come from C++.
import { describeGame, openRelated, solveRelated } from "../../engine/related-games.js";
import type { Solution } from "../../engine/solved-game.js";
import type { GameName } from "../../model/games.js";
import { playersOf } from "../../model/setting-types.js";
import { defaults } from "../../model/settings.js";
import type { Verdict } from "../../model/solve-request.js";
import { excerpt, sentences } from "../../text/format.js";
import { describeInput, type Answer, type HintTopic, type Judge, type TestCase } from "../judge.js";
import { text } from "./related-check.en.js";
import { presentationOf } from "./presentations.js";
import { indexings, positionsOf } from "./solved-table.js";

/** What a game may add in its own folder. Without it, the statement is one example. */
interface Wording {
  /** With hints, it is a practice problem. */
  text: { statement: string; example?: string; hints?: Record<HintTopic, string> };
  codeNames: string[];
  /** With it, the replay compares a learner's table with ours. */
  indexedBy?: keyof typeof indexings;
}

const wordings = import.meta.glob<Wording>(["../*/judge-text.ts", "!../stone-game-iv/*"], {
  eager: true,
});

/** Enough of the smallest test cases to hold a win, a loss and a tie. */
const casesForSigns = 30;

/** Each language quotes a word in its own way, or not at all, so a sentence does not. */
const unquoted = (given: string): string => given.replace(/^(["'])(\w+)\1$/, "$2");

export async function gameJudge(game: GameName): Promise<Judge> {
  const { parameters, judges } = await describeGame(game);
  const [main = { method: game, testCases: [] }, ...others] = judges;
  const wording = wordings[`../${game}/judge-text.ts`];
  const solve = (input: TestCase, signal?: AbortSignal): Promise<Solution> =>
    solveRelated(game, input, { signal });

  async function solveAll(inputs: TestCase[], signal?: AbortSignal): Promise<Solution[]> {
    const solutions = [];
    for (const input of inputs) solutions.push(await solve(input, signal));
    return solutions;
  }

  /** Where the main judge's answer never varies, only another's inputs can test a solution. */
  async function foreignCases(): Promise<TestCase[]> {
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
      codeName: wording?.codeNames[at] ?? name,
    })),
    answerType: typeof exampleAnswer as Judge["answerType"],
    methods: [main.method, ...others.map(({ method }) => method)],
    statement: () =>
      wording?.text.statement ??
      text.example({ input: describeInput(judge, example), answer: String(exampleAnswer) }),

    ...(wording?.text.hints && {
      practice: {
        example: () => wording.text.example ?? "",
        hint: (topic) => wording.text.hints?.[topic] ?? "",
      },
    }),

    async testSuite(wanted) {
      const other = others.find(({ method }) => method === wanted);
      const { method, testCases } = other ?? main;
      const foreign = other ? [] : await foreignCases();
      const extras = { kind: "foreign", testCases: foreign } as const;
      return { method, testCases, required: testCases.length, ...(foreign[0] && { extras }) };
    },

    expected: async (inputs, signal) =>
      (await solveAll(inputs, signal)).map(({ answer }) => answer),
    describeTried: ({ length: count }, name) => text.triedSome({ name, count }),

    async explainWrong({ input, text: given }, _, signal) {
      const solved = await openRelated(game, input, { signal });
      const [solution, start, presentation] = [
        solved.solution(),
        solved.start,
        presentationOf(game, input, solved),
      ];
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
      if (!wording?.indexedBy) return undefined;
      const solved = await openRelated(game, input, {});
      const positions = positionsOf(solved, presentationOf(game, input, solved), most);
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
        indexings: indexings[wording.indexedBy],
        answerFor: (value) =>
          known ? known.find((one) => Math.sign(one.value) === Math.sign(value))?.answer : value,
      };
    },

    explainSymptom: (symptom) =>
      Promise.resolve(symptom === "time" ? { advice: () => text.memo } : {}),
  };
  return judge;
}
