// Checks a paste against one of the similar problems. It loads with the first such check.
import { scriptUrl } from "../../engine/script-url.js";
import { Study, trialInputs, type Judge } from "../../engine/study.js";
import type { RelatedGame } from "../../engine/types.js";
import { presentationOf } from "../../games/presentations.js";
import { inputsOf } from "../../model/games.js";
import { playersOf } from "../../model/setting-types.js";
import { defaults } from "../../model/settings.js";
import { asWidgetError } from "../../model/widget-error.js";
import { timeLimitSeconds as seconds } from "../../runner/limits.js";
import type { Argument, Returned, Task } from "../../runner/protocol.js";
import type { Code, Interpreted } from "../../runner/recognise.js";
import { runCode } from "../../runner/run.js";
import { excerpt, sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import type { RunControl } from "./checker.js";
import { readProgramOutput } from "../../runner/programs/output.js";
import { readReport, type Report } from "./output/report.js";
import { text } from "./related-text.js";
import type { Input, Result } from "./result.js";
import { failureOf, handBack, inWords, obstacleOf, printsOf } from "./run-words.js";
import { runnerText } from "./runner-text.js";
import { text as checkText } from "./text.js";

const methods: Record<Judge, string> = {
  "stone-game": "stoneGame",
  "predict-the-winner": "predictTheWinner",
  "stone-game-ii": "stoneGameII",
  "can-i-win": "canIWin",
  "guess-number": "getMoneyAmount",
};

const judgesOf = (game: RelatedGame): Judge[] =>
  game === "stone-game" ? [game, "predict-the-winner"] : [game];

/** The last trials are at the judge's limits, and a phone is slower than the judge. */
const largeTrials = 2;

/** One input, in each of the forms that it is needed in. */
interface Case {
  numbers: number[];
  argumentList: Argument[];
  input: Input;
  words: string;
  /** The input in full, where `words` cuts it short. */
  whole: string | undefined;
}

function caseOf(game: RelatedGame, numbers: number[]): Case {
  const names = inputsOf(game);
  const argumentList = names[0] === "values" ? [numbers] : numbers;
  const entries = names.map((name, index) => [name, argumentList[index] ?? NaN] as const);
  const words = entries.map(([name, value]) => `${name} = ${excerpt(JSON.stringify(value))}`);
  const row = JSON.stringify(numbers);
  const whole = excerpt(row) === row ? undefined : row;
  return {
    numbers,
    argumentList,
    input: Object.fromEntries(entries),
    words: words.join(", "),
    whole,
  };
}

/** The inputs that one judge might send. */
interface Trial {
  game: RelatedGame;
  judge: Judge;
  cases: Case[];
}

async function trialOf(game: RelatedGame, judge: Judge): Promise<Trial> {
  return { game, judge, cases: (await trialInputs(judge)).map((input) => caseOf(game, input)) };
}

/** 1 and 0 pass for true and false, as on the judge. */
function numberOf(said: Returned): number {
  const word = /^\s*(true|false|-?\d+)\b/i.exec(String(said))?.[1]?.toLowerCase();
  return word === "true" ? 1 : word === "false" ? 0 : Number(word);
}

/** The first of `said` that is wrong, if one is. */
async function firstWrong(
  game: RelatedGame,
  said: [Case | undefined, Returned][],
  signal: AbortSignal,
): Promise<Result | undefined> {
  for (const [one, value] of said) {
    if (!one) continue;
    const analysis = await Study.solve(game, one.numbers, { signal });
    const { answer } = analysis;
    if ((typeof value === "string" ? numberOf(value) : Number(value)) === Number(answer)) continue;
    const given = excerpt(String(value).trim());
    return {
      outcome: "wrong",
      input: one.input,
      headline: () => text.wrong({ input: one.words }),
      quote: () => one.whole ?? "",
      advice: () =>
        sentences(
          text.answers({ given, answer: String(answer) }),
          presentationOf(game, one.numbers).verdict(analysis, playersOf(defaults.players)).bestMove,
        ),
    };
  }
  return undefined;
}

function allRight({ judge }: Trial, count: number): Result {
  const advice: LazyMessage = () =>
    sentences(judge === "stone-game" && text.promises, checkText.next.submit);
  return {
    outcome: "right",
    headline: () => checkText.allRight({ count }),
    basis: () => text.tried,
    advice,
  };
}

async function runHere(
  trial: Trial,
  code: Code<Interpreted>,
  task: Task,
  { signal, onProgress }: RunControl,
): Promise<Result> {
  const { game, cases } = trial;
  const run = await runCode(code, {
    ...task,
    folder: new URL(scriptUrl, document.baseURI),
    signal,
    onProgress: (progress) => onProgress(inWords(progress)),
    onAnswer: (_, index) =>
      onProgress({ words: () => runnerText.stages.running, fraction: index / cases.length }),
  });
  const { answers, ending } = run;
  const prints: LazyMessage = () => printsOf(run);
  const wrong = await firstWrong(
    game,
    answers.map((value, index) => [cases[index], value]),
    signal,
  );
  if (wrong) return { ...wrong, prints };
  if (ending.type === "unavailable") return { ...obstacleOf(ending), advice: () => text.useReport };
  if (ending.type !== "failed" && ending.type !== "timed-out")
    return { ...allRight(trial, answers.length), prints };

  const stuck = ending.input && cases[answers.length];
  const at = { input: stuck?.input, prints };
  if (ending.type === "failed") {
    const headline: LazyMessage = () =>
      stuck ? text.failedAt({ input: stuck.words }) : text.failed;
    return { ...at, ...failureOf(ending.failure, code), headline };
  }
  const basis: LazyMessage = () =>
    stuck ? text.timeUp({ seconds, input: stuck.words }) : runnerText.neverBegan({ seconds });
  if (cases.length - answers.length > largeTrials)
    return {
      ...at,
      outcome: "too-slow",
      headline: () => runnerText.tooSlow,
      basis,
      advice: () => text.memo,
    };
  const headline: LazyMessage = () => runnerText.rightSoFar({ count: answers.length });
  return { outcome: "right", headline, basis, advice: () => text.maybeSlow, prints };
}

async function checkReport(
  game: RelatedGame,
  report: Report,
  signal: AbortSignal,
): Promise<Result> {
  const { verdict = "wrong", error = "" } = report;
  const cases = report.cases.map(({ input }) => {
    const numbers = Array.from(input.matchAll(/-?\d+/g), Number);
    if (/total[^]*max/i.test(input)) return numbers.slice(0, 2).reverse();
    return inputsOf(game)[0] === "values" ? numbers : numbers.slice(0, inputsOf(game).length);
  });
  const said = report.cases.flatMap(({ output }, index): [Case, Returned][] =>
    output === undefined ? [] : [[caseOf(game, cases[index] ?? []), output]],
  );
  const wrong = verdict === "wrong" && (await firstWrong(game, said, signal));
  if (wrong) return { ...wrong, basis: () => text.readAsReport };
  const isRight = verdict === "accepted" || (!report.verdict && said.length > 0);
  return {
    outcome: isRight ? "right" : verdict,
    input: isRight || !cases[0] ? undefined : caseOf(game, cases[0]).input,
    headline: () =>
      isRight ? checkText.allRight({ count: said.length || 1 }) : checkText.judge[verdict],
    basis: () => text.readAsReport,
    quote: () => error,
    advice: () => text.pasteCode,
  };
}

async function checkOutput(game: RelatedGame, paste: string, signal: AbortSignal): Promise<Result> {
  const printed = readProgramOutput(paste);
  if (!printed) {
    const report = readReport(paste);
    return report
      ? checkReport(game, report, signal)
      : { outcome: "unreadable", headline: () => checkText.unreadable, basis: () => text.forms };
  }
  const { results, missing } = printed;
  // The count of calls tells which judge's program printed this.
  const trials = await Promise.all(judgesOf(game).map((judge) => trialOf(game, judge)));
  const trial = trials.find(({ cases }) => cases.length === results.length + missing);
  if (!trial)
    return {
      outcome: "unreadable",
      headline: () => checkText.unreadable,
      basis: () => text.partOfOutput,
    };
  const { cases } = trial;
  // A call is known by its one number, or else by its index.
  const byKey = (key: number): Case | undefined =>
    inputsOf(game).join() === "n" ? caseOf(game, [key]) : cases[key];
  const wrong = await firstWrong(
    game,
    results.map(({ key, text: value }) => [byKey(key), value]),
    signal,
  );
  if (wrong) return wrong;
  if (missing === 0 && results.length > 0) return allRight(trial, results.length);
  return {
    outcome: "error",
    input: cases[results.length]?.input,
    headline: () => checkText.cutShort,
  };
}

/** `code` is what the paste holds, if it is code. */
export async function checkRelated(
  game: RelatedGame,
  paste: string,
  code: Code | undefined,
  control: RunControl,
): Promise<Result> {
  if (!code) {
    return checkOutput(game, paste, control.signal).catch((error: unknown) => {
      // A report of another problem has an input that this one refuses.
      control.signal.throwIfAborted();
      return {
        outcome: "unreadable",
        headline: () => checkText.unreadable,
        basis: asWidgetError(error).words,
      };
    });
  }
  const { language, source } = code;
  if (language === "other")
    return {
      outcome: "unreadable",
      headline: () => runnerText.otherLanguage,
      advice: () => text.useReport,
    };
  const named = judgesOf(game).findLast((judge) =>
    new RegExp(methods[judge], "i").test(source.replaceAll("_", "")),
  );
  const trial = await trialOf(game, named ?? game);
  const task = {
    method: methods[trial.judge],
    inputs: trial.cases.map(({ argumentList }) => argumentList),
  };
  return language === "cpp" || language === "java"
    ? handBack({ language, source }, task)
    : runHere(trial, { language, source }, task, control);
}
