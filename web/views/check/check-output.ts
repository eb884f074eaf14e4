// Checks a paste that is not code: printed answers, the judge's report, or a failing pile alone.
import { limits } from "../../engine/limits.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { countWrong, firstWrong, marker, wrongResult, type Mark } from "./marking.js";
import { describeAssumption, describeReading } from "./output/describe.js";
import { readOutput } from "./output/read-output.js";
import type { Answers, JudgeReport, Meaning, Notes, Unreadable } from "./output/reading.js";
import { outputText } from "./output/text.js";
import type { Given, Marked, Result } from "./result.js";
import { adviceOn, symptomOf } from "./symptoms.js";
import { text } from "./text.js";

const pilesOf = (answers: Given[]): number[] => answers.map(({ pile }) => pile);
const byPile = (answers: Given[], mark: Mark): Marked[] =>
  answers.map(mark).sort((a, b) => a.pile - b.pile);

export function refusal(reading: Unreadable): Result {
  return {
    outcome: "unreadable",
    headline: () => text.unreadable,
    basis: () => describeReading(reading),
  };
}

/** "n = 8", or "8". Without its name, "101" is three answers. */
function lonePile(paste: string): number | undefined {
  const [, name, digits = ""] = /^(n ?[=:]? ?)?(\d{1,3},?\d{3}|\d{1,3})$/i.exec(paste.trim()) ?? [];
  const pile = Number(digits.replace(",", ""));
  return (name ?? /[2-9,]/.test(digits)) && pile <= limits.judgePile ? pile : undefined;
}

async function checkPile(
  game: SubtractionGame,
  pile: number,
  signal: AbortSignal,
): Promise<Result> {
  const mark = await marker(game, [pile], signal);
  const wrong = mark({ pile, wins: !game.wins(pile) });
  return { ...wrongResult(game, wrong, [wrong]), basis: () => text.lonePile };
}

async function checkReport(
  game: SubtractionGame,
  report: JudgeReport,
  signal: AbortSignal,
): Promise<Result> {
  const { verdict, pile: n, error } = report;
  const basis: LazyMessage = () => describeReading(report);
  if (verdict === "too-slow" || verdict === "error") {
    const symptom = verdict === "too-slow" ? "time" : symptomOf(error ?? "");
    const headline: LazyMessage = () =>
      n === undefined ? text.judge[verdict] : text.judgeAt[verdict]({ pile: n });
    const advice: LazyMessage = () => text.next.pasteCode;
    return {
      outcome: verdict,
      n,
      headline,
      basis,
      quote: () => error ?? "",
      advice,
      ...adviceOn(symptom, game),
    };
  }
  const answers = byPile(report.answers, await marker(game, pilesOf(report.answers), signal));
  const wrong = firstWrong(answers);
  if (wrong) return { ...wrongResult(game, wrong, answers), basis };
  const differs = answers.length > 0 && verdict === "wrong";
  return {
    outcome: verdict === "accepted" ? "right" : "wrong",
    n,
    headline: () => text.judge[verdict],
    advice: () => sentences(differs && text.next.judgeDiffers, text.next.pasteCode),
    basis,
  };
}

function withoutWrong(answers: Marked[], { missing }: Notes): Result {
  const [count, last] = [answers.length, answers.at(-1)?.pile ?? 0];
  if (missing)
    return {
      outcome: "error",
      headline: () => text.cutShort,
      advice: () => text.next.cutShort,
      answers,
    };
  const advice: LazyMessage = () =>
    last < limits.judgePile ? text.next.further({ last }) : text.next.submit;
  return { outcome: "right", headline: () => text.allRight({ count }), advice, answers };
}

/**
 * Until the learner picks one of several meanings, the one with the fewest wrong answers counts.
 * But of two columns of answers, a faultless one is likely to be the expected ones, so it yields.
 */
function likeliest(meanings: Meaning[], wrongCounts: number[]): number {
  const columns = meanings.map(({ assuming }) =>
    assuming && "answerColumn" in assuming ? assuming : undefined,
  );
  const best = wrongCounts.indexOf(Math.min(...wrongCounts));
  const beside = columns.findIndex(
    (column, at) => at !== best && column && column.pileColumn === columns[best]?.pileColumn,
  );
  return wrongCounts[best] === 0 && beside >= 0 ? beside : best;
}

async function checkAnswers(
  game: SubtractionGame,
  reading: Answers & { notes: Notes },
  picked: number | undefined,
  signal: AbortSignal,
): Promise<Result> {
  const { form, meanings, notes } = reading;
  const mark = await marker(game, pilesOf(meanings.flatMap(({ answers }) => answers)), signal);
  const marked = meanings.map(({ answers }) => byPile(answers, mark));
  const wrongCounts = marked.map(countWrong);
  const chosen = picked ?? likeliest(meanings, wrongCounts);
  const answers = marked[chosen] ?? [];
  const wrong = firstWrong(answers);
  const names = meanings.flatMap(({ assuming }) =>
    assuming ? () => describeAssumption(assuming) : [],
  );
  return {
    ...(wrong ? wrongResult(game, wrong, answers) : withoutWrong(answers, notes)),
    basis: () => describeReading(reading),
    meanings:
      names.length > 1 ? { question: () => outputText.questions[form], names, chosen } : undefined,
  };
}

export async function checkOutput(
  game: SubtractionGame,
  paste: string,
  meaning: number | undefined,
  signal: AbortSignal,
): Promise<Result> {
  const pile = lonePile(paste);
  if (pile !== undefined) return checkPile(game, pile, signal);
  const reading = readOutput(paste);
  if (reading.form === "unreadable") return refusal(reading);
  return reading.form === "report"
    ? checkReport(game, reading, signal)
    : checkAnswers(game, reading, meaning, signal);
}
