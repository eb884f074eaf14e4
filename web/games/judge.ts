// What the check view needs from a game: what to call, on which inputs, and what is right.
import type { Language as ListingLanguage } from "../model/listing.js";
import type { Scoring } from "../engine/solved-game.js";
import type { Cell } from "../model/cell.js";
import type { Bug } from "../model/settings.js";
import type { Stage } from "../model/stage.js";
import type { LazyMessage } from "../text/language.js";
import { text } from "./shared/related-check.en.js";

/** One input as C++ takes it: the arguments in order. A row comes last, and is spread out. */
export type TestCase = readonly number[];
/** One argument of a call of a solution. */
export type Argument = number | string | readonly number[];
export type Answer = boolean | number | string;

/** In the order in which they are shown. */
export const hintTopics = ["state", "moves", "value", "base"] as const;
export type HintTopic = (typeof hintTopics)[number];

export interface Parameter {
  /** Its name in a sentence. In a built-in game it is also the setting that holds it. */
  name: string;
  /** Its name in the judge's starter code. */
  codeName: string;
  isRow: boolean;
  /** For a row whose numbers are separate arguments, in the languages that have rest parameters. */
  isRest?: boolean;
  /** For a row of code points, which is passed as a string. */
  isText?: boolean;
}

export interface TestSuite {
  method: string;
  /** Smallest first. */
  testCases: TestCase[];
  /** For a test program, where `testCases` would not fit in one. */
  sample?: TestCase[];
  /** How many must be answered in time. The rest may be too much for a slow device. */
  required: number;
  /**
   * Inputs that are tried last, and only for a moment.
   * - "timed" ones show whether the work grows with the input, so all must be answered.
   * - "remaining" ones are the rest of a problem that has few inputs. A table for each takes long,
   *   so right code need not reach them all.
   * - "other-problem" ones are never sent by this judge, so a wrong answer only earns a remark.
   */
  extras?: { kind: "timed" | "remaining" | "other-problem"; testCases: TestCase[] };
}

/** A learner's answer to one test case. */
export interface Given {
  input: TestCase;
  /** As their code or the judge wrote it. */
  text: string;
  /** Undefined if the text is not an answer of the right type, such as None. */
  answer: Answer | undefined;
}

export interface Marked extends Given {
  right: boolean;
}

export interface Illustration {
  yours: Cell[];
  right: Cell[];
  /** The first wrong answer's position, and why it has its value. */
  firstWrong: { stage: Stage; reason: string } | undefined;
}

/** A failure other than a wrong answer. */
export type Symptom = "time" | "index" | "depth";

/** A known bug that may explain a result. */
export interface Suspect {
  bug: Bug;
  title: LazyMessage;
  why: LazyMessage;
}

export interface Diagnosis {
  advice?: LazyMessage | undefined;
  suspects?: Suspect[];
}

export interface Practice {
  /** An input with its answer, and the limits. */
  example: LazyMessage;
  hint: (topic: HintTopic) => string;
  /** Our solution with its key expressions blank, for the last hint. */
  outline?: (language: ListingLanguage) => string;
}

/** One position that an input can come to, as C++ solved it. */
export interface SolvedPosition {
  position: number[];
  value: number;
  /** Its value in a sentence, such as "Pile 4 wins." */
  fact: LazyMessage;
}

/** What a learner's table for one input is compared with. */
export interface SolvedTable {
  scoring: Scoring;
  /** Each comes after those that its moves leave, so the start is the last. */
  positions: SolvedPosition[];
  /** The usual ways to make a table's key from a position. */
  indexings: ((position: number[]) => number[])[];
  /** The answer that goes with this value of the start, if that is known. */
  answerFor(value: number): Answer | undefined;
}

export interface Judge {
  readonly parameters: readonly Parameter[];
  readonly answerType: "boolean" | "number" | "string";
  /** How far a right number may lie from the expected one. It is above 0 if answers may be fractions. */
  readonly tolerance?: number;
  /** The names under which the problem is set. The first is the starter code's. */
  readonly methods: readonly [string, ...string[]];
  /** Whether the learner can submit their code there, and bring back its report. */
  readonly isOnLeetCode: boolean;
  /** Lines that print a table of a solution's answers. Only with them is such a table read. */
  readonly printLines?: Record<"python" | "javascript", string>;
  /** The problem in a few sentences. */
  readonly statement: LazyMessage;
  /** Set if the problem is one to practise on. Its solution must then not be given away. */
  readonly practice?: Practice;
  /** What differs from the usual rules, if anything does. */
  readonly rules?: LazyMessage;
  /** The judge that tests this code, if code may choose between questions about the same inputs. */
  forCode?(source: string): Judge;
  /** The settings that hold an input, with their numbers. */
  settingsFor(input: TestCase): Record<string, Argument>;
  /** Draws up to `cells` of the answers around the first wrong one, and acts that one out. */
  illustrate?(answers: Marked[], cells: number): Illustration;
  /** `method` is undefined for code that has none of `methods`. */
  testSuite(method: string | undefined): Promise<TestSuite>;
  /** Rejects if an input is not one of this problem's. */
  expected(inputs: TestCase[], signal: AbortSignal): Promise<Answer[]>;
  /** Says which inputs the function `name` answered. */
  describeTried(inputs: TestCase[], name: string): string;
  /** `wrong` is the first wrong one of `all`. */
  explainWrong(
    wrong: Given,
    all: Given[],
    signal: AbortSignal,
  ): Promise<Diagnosis & { headline: LazyMessage }>;
  /** `input` is where it showed, if that is known. */
  explainSymptom(symptom: Symptom, input?: TestCase): Promise<Diagnosis>;
  /** Undefined if the game's tables have no usual shape, or if this one has over `most` positions. */
  solvedTable?(input: TestCase, most: number): Promise<SolvedTable | undefined>;
}

type Signature = Pick<Judge, "parameters">;

/** One for each parameter. */
export const valuesOf = ({ parameters }: Signature, input: TestCase): Argument[] =>
  parameters.map(({ isRow, isText }, at) =>
    isText
      ? String.fromCodePoint(...input.slice(at))
      : isRow
        ? input.slice(at)
        : (input[at] ?? NaN),
  );

/** What Python or JavaScript is called with. */
export const argumentsOf = (judge: Signature, input: TestCase): readonly Argument[] =>
  judge.parameters.some(({ isRest }) => isRest) ? input : valuesOf(judge, input);

/** Such as `{ max: 10, total: 0 }`. */
export function namedArguments(judge: Signature, input: TestCase): Record<string, Argument> {
  const values = valuesOf(judge, input);
  return Object.fromEntries(judge.parameters.map(({ name }, at) => [name, values[at] ?? NaN]));
}

/** A longer row is cut short in a sentence. */
export const longestRowShown = 8;

function describeArgument(value: Argument): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  const start = value.slice(0, longestRowShown).join(", ");
  return value.length > longestRowShown
    ? text.longRow({ start, count: value.length })
    : `[${start}]`;
}

/** Such as "max = 10, total = 0". */
export const describeInput = (judge: Signature, input: TestCase): string =>
  Object.entries(namedArguments(judge, input))
    .map(([name, value]) => `${name} = ${describeArgument(value)}`)
    .join(", ");
