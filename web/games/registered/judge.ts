// The judge of a registered game. Its test cases are the positions that the rule's start can reach.
import type { GameRule } from "../../engine/rule.js";
import type { Control } from "../../engine/types.js";
import { range } from "../../model/numbers.js";
import { playersOf } from "../../model/setting-types.js";
import { defaults } from "../../model/settings.js";
import { excerpt, sentences } from "../../text/format.js";
import { describeInput, type Answer, type Judge, type TestCase } from "../judge.js";
import { text as judgeText } from "../shared/related-check.en.js";
import { graphPresentation } from "./graph-presentation.js";
import { describeRule, variablesFor } from "./notation.js";
import { solveRule, type SolvedRule } from "./solve-rule.js";
import { text } from "./registered.en.js";

/** So many of the first cells are all tried, and then so many wins and as many losses. */
const caseCounts = { first: 200, spread: 25 };

/** The positions to try, each with its answer, in the order of the table. The start is the last. */
function casesOf({ solved, positions, header }: SolvedRule): { input: TestCase; answer: Answer }[] {
  const { cells, entry, sampleCells } = solved.makeTable();
  const { first, spread } = caseCounts;
  return [...new Set([...range(0, Math.min(cells, first) - 1), ...sampleCells(spread)])]
    .sort((one, other) => one - other)
    .map((cell) => entry(cell))
    .map(({ position: [node = 0], value }) => ({
      input: positions[node] ?? [],
      answer: header.scoring === "lead" ? value : value === 1,
    }));
}

export async function judgeOf(rule: GameRule, control: Control): Promise<Judge> {
  /** Solves a position for as long as `read` takes. */
  async function using<Result>(
    input: TestCase | undefined,
    work: Control,
    read: (game: SolvedRule) => Result,
  ): Promise<Result> {
    const game = await solveRule(rule, input, work);
    const result = read(game);
    game.solved.close();
    return result;
  }

  const [header, cases] = await using(
    undefined,
    control,
    (game) => [game.header, casesOf(game)] as const,
  );
  const known = new Map(cases.map(({ input, answer }) => [input.join(), answer]));
  const testCases = cases.map(({ input }) => input);
  const isLead = header.scoring === "lead";
  const method = isLead ? "lead" : "firstPlayerWins";
  const lengthVaries = testCases.some(({ length }) => length !== header.start.length);
  const variables = lengthVaries ? ["...position"] : variablesFor(header.start);
  const judge: Judge = {
    parameters: lengthVaries
      ? [{ name: "position", codeName: "position", isRow: true, isRest: true }]
      : variables.map((name) => ({ name, codeName: name, isRow: false })),
    isOnLeetCode: false,
    settingsFor: (input) => ({ position: [...input] }),
    answerType: isLead ? "number" : "boolean",
    methods: [method],
    statement: () =>
      sentences(
        describeRule(header),
        text.asks[isLead ? "lead" : "winLoss"]({
          call: `${method}(${variables.join(", ")})`,
        }),
        judgeText.example({
          input: describeInput(judge, header.start),
          answer: String(known.get(header.start.join())),
        }),
      ),
    testSuite: () =>
      Promise.resolve({
        method,
        testCases,
        required: Math.min(testCases.length, caseCounts.first),
      }),

    async expected(inputs, signal) {
      const answers = [];
      for (const input of inputs)
        answers.push(
          known.get(input.join()) ??
            (await using(input, { signal }, ({ solved }) => solved.solution().answer)),
        );
      return answers;
    },
    describeTried: ({ length: count }, name) => judgeText.triedSome({ name, count }),

    explainWrong: ({ input, text: given }, _, signal) =>
      using(input, { signal }, (game) => {
        const [solution, start, presentation] = [
          game.solved.solution(),
          game.solved.start,
          graphPresentation(game),
        ];
        return {
          headline: () => judgeText.wrong({ input: describeInput(judge, input) }),
          advice: () =>
            sentences(
              judgeText.answers({ given: excerpt(given), answer: String(solution.answer) }),
              presentation.verdict(solution, playersOf(defaults.players), start).bestMove,
            ),
        };
      }),

    explainSymptom: (symptom) =>
      Promise.resolve(symptom === "time" ? { advice: () => judgeText.memo } : {}),
  };
  return judge;
}
