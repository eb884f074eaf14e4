// The judge of a registered game. Its test cases are some of the positions that the rule's start can
// reach, or for a guess, all those of a map.
import type { AnyGamePosition, AnyGameRule } from "../../engine/rule.js";
import type { Control } from "../../engine/types.js";
import { range } from "../../model/numbers.js";
import { playersOf } from "../../model/setting-types.js";
import { defaults } from "../../model/settings.js";
import { excerpt, sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { describeInput, type Answer, type Judge, type Parameter, type TestCase } from "../judge.js";
import { text as judgeText } from "../shared/related-check.en.js";
import { graphPresentation } from "./graph-presentation.js";
import { closeAll, mapPositions } from "./mapped-positions.js";
import { nimValueMethod, withNimValues } from "./nim-value-judge.js";
import { describeRule, variablesFor } from "./notation.js";
import { solveRule, type SolvedRule } from "./solve-rule.js";
import { text } from "./registered.en.js";

/** A sample has so many of the first positions, and then so many wins and as many others. */
const caseCounts = { first: 200, spread: 25 };
const methods = { boolean: "firstPlayerWins", number: "lead", string: "outcome" } as const;

type AnswerType = Judge["answerType"];

const asTestCase = (position: AnyGamePosition): TestCase =>
  typeof position === "string"
    ? Array.from(position, (char) => char.codePointAt(0) ?? 0)
    : position;

function answersFor({ solved }: SolvedRule, nodes: number[], type: AnswerType): Answer[] {
  const { outcomes, values } = solved.tabulate(nodes);
  if (type === "boolean") return outcomes.map((outcome) => outcome === "win");
  return type === "number" ? values : outcomes;
}

/** All that the judge keeps of a game, for `nodes` in the order of trying. */
function casesOf(game: SolvedRule, nodes: number[], triesAll: boolean): Cases {
  const { solved, header } = game;
  const { first, spread } = caseCounts;
  const places = [...range(0, Math.min(nodes.length, first) - 1), ...solved.sample(nodes, spread)];
  const sampled = [...new Set(places)].sort((a, b) => a - b).map((place) => nodes[place] ?? 0);
  const tried = triesAll ? nodes : sampled;
  const inputOf = (node: number): TestCase => asTestCase(solved.positions[node] ?? []);
  const { outcomes, nimValues } = solved.tabulate(tried);
  const hasDraws = outcomes.includes("draw");
  const answerType = header.scoring === "lead" ? "number" : hasDraws ? "string" : "boolean";
  const answers = answersFor(game, tried, answerType);
  return {
    header,
    answerType,
    tolerance: solved.tolerance,
    nimValues,
    testCases: tried.map(inputOf),
    sample: sampled.map(inputOf),
    known: new Map(tried.map((node, at) => [inputOf(node).join(), answers[at] as Answer])),
  };
}

interface Cases extends Pick<SolvedRule, "header"> {
  answerType: AnswerType;
  tolerance: number;
  testCases: TestCase[];
  sample: TestCase[];
  known: Map<string, Answer>;
  /** Of `testCases`, if the game has them. */
  nimValues: Uint32Array | undefined;
  /** Says which positions a guess is not tried on. */
  beyond?: LazyMessage | undefined;
}

async function findCases(
  rule: AnyGameRule,
  corner: AnyGamePosition | undefined,
  control: Control,
): Promise<Cases> {
  if (corner !== undefined) {
    const mapped = await mapPositions(rule, corner, control);
    // Positions that count up are tried from the end of the game, where a mistake is simplest.
    const nodes = mapped.isFromZeros ? mapped.nodes : mapped.game.solved.order;
    const cases = casesOf(mapped.game, nodes, true);
    closeAll(mapped);
    return { ...cases, beyond: mapped.beyond };
  }
  const game = await solveRule(rule, undefined, control);
  const cases = casesOf(game, [...game.solved.order.filter((node) => node > 0), 0], false);
  game.solved.close();
  return cases;
}

function parametersFor(example: AnyGamePosition, testCases: TestCase[]): Parameter[] {
  const whole = { name: "position", codeName: "position", isRow: true };
  if (typeof example === "string") return [{ ...whole, isText: true }];
  const names = testCases.every(({ length }) => length === example.length)
    ? variablesFor(example)
    : [];
  if (names.length === 0) return [{ ...whole, isRest: true }];
  return names.map((name) => ({ name, codeName: name, isRow: false }));
}

/** With a `corner`, it tries every position of the map up to there. */
export async function judgeOf(
  rule: AnyGameRule,
  corner: AnyGamePosition | undefined,
  control: Control,
): Promise<Judge> {
  const { header, answerType, tolerance, testCases, sample, known, nimValues, beyond } =
    await findCases(rule, corner, control);
  const example = corner ?? header.start;
  const isText = typeof example === "string";
  const positionOf = (input: TestCase): AnyGamePosition =>
    isText ? String.fromCodePoint(...input) : [...input];

  /** Solves a position for as long as `read` takes. */
  async function using<Result>(
    input: TestCase,
    signal: AbortSignal,
    read: (game: SolvedRule) => Result,
  ): Promise<Result> {
    const game = await solveRule(rule, [positionOf(input)], { signal });
    const result = read(game);
    game.solved.close();
    return result;
  }
  const answerIn = (game: SolvedRule): Answer => answersFor(game, [0], answerType)[0] as Answer;

  const method = methods[answerType];
  const parameters = parametersFor(example, testCases);
  const call = `${method}(${parameters.map(({ name, isRest }) => (isRest ? `...${name}` : name)).join(", ")})`;
  const asked = (
    {
      boolean: isText ? "text" : "winLoss",
      number: isText ? "textLead" : "lead",
      string: "draws",
    } as const
  )[answerType];
  const judge: Judge = {
    parameters,
    isOnLeetCode: false,
    settingsFor: (input) => ({ position: positionOf(input) }),
    answerType,
    tolerance,
    methods: [method],
    statement: () =>
      sentences(
        describeRule(header),
        text.asks[asked]({ call }),
        judgeText.example({
          input: describeInput(judge, asTestCase(example)),
          answer: String(known.get(asTestCase(example).join())),
        }),
        corner !== undefined && text.guessed({ count: testCases.length }),
        corner !== undefined && nimValues && text.orNimValues({ method: nimValueMethod }),
      ),
    testSuite: () =>
      Promise.resolve({
        method,
        testCases,
        sample,
        required: Math.min(testCases.length, caseCounts.first),
      }),

    async expected(inputs, signal) {
      const answers = [];
      for (const input of inputs)
        answers.push(known.get(input.join()) ?? (await using(input, signal, answerIn)));
      return answers;
    },
    describeTried: ({ length: count }, name) =>
      sentences(judgeText.triedSome({ name, count }), beyond?.()),

    explainWrong: ({ input, text: given }, _, signal) =>
      using(input, signal, (game) => {
        const { solved } = game;
        const [solution, start, answer] = [solved.solution(), solved.start, answerIn(game)];
        const presentation = graphPresentation(game);
        return {
          headline: () => judgeText.wrong({ input: describeInput(judge, input) }),
          advice: () =>
            sentences(
              judgeText.answers({ given: excerpt(given), answer: String(answer) }),
              presentation.verdict(solution, playersOf(defaults.players), start).bestMove,
            ),
        };
      }),

    explainSymptom: (symptom) =>
      Promise.resolve(symptom === "time" ? { advice: () => judgeText.memo } : {}),
  };
  return corner !== undefined && nimValues ? withNimValues(judge, testCases, nimValues) : judge;
}
