// Checks printed answers for piles, or one failing pile alone.
import type { Judge, Marked } from "../../games/judge.js";
import { sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { countWrong, markAll, wrongResult } from "./marking.js";
import { describeAssumption, describeReading } from "../output/describe.js";
import { readOutput } from "../output/read-output.js";
import type { Meaning, PileAnswer } from "../output/reading.js";
import { outputText } from "../output/output.en.js";
import { refusal, type Result } from "./result.js";
import { text } from "../check.en.js";

/** "n = 8", or "8". Without its name, "101" is three answers. */
function lonePile(paste: string): number | undefined {
  const [, name, digits = ""] =
    /^(n ?[=:]? ?)?(\d{1,3}(?:,?\d{3}){0,3})$/i.exec(paste.trim()) ?? [];
  const isPile = name ?? (/[2-9,]/.test(digits) && digits.length < 8);
  return isPile ? Number(digits.replaceAll(",", "")) : undefined;
}

function markPiles(judge: Judge, answers: PileAnswer[], signal: AbortSignal): Promise<Marked[]> {
  // Several tables may say the same of one pile.
  const distinct = new Map(
    answers.map((answer) => [2 * answer.pile + Number(answer.wins), answer]),
  );
  const given = [...distinct.values()]
    .sort((a, b) => a.pile - b.pile)
    .map(({ pile, wins }) => ({ input: [pile], value: wins }));
  return markAll(judge, given, signal);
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

function allRight(answers: Marked[]): Result {
  const [count, last] = [answers.length, answers.at(-1)?.input[0] ?? 0];
  return {
    outcome: "right",
    headline: () => text.allRight({ count }),
    advice: () => sentences(text.onlyOutput({ count }), text.next.further({ last })),
    answers,
  };
}

const bugsIn = (result: Result | undefined): string =>
  result?.suspects?.map(({ bug }) => bug).join() ?? "";

export async function checkTable(
  judge: Judge,
  paste: string,
  picked: number | undefined,
  signal: AbortSignal,
): Promise<Result> {
  const pile = lonePile(paste);
  if (pile !== undefined) {
    const [wins] = await judge.expected([[pile]], signal);
    const answers = await markPiles(judge, [{ pile, wins: !wins }], signal);
    const wrong = await wrongResult(judge, answers, signal);
    if (wrong) return { ...wrong, basis: () => text.lonePile, isReport: true };
  }
  const reading = await readOutput(paste);
  signal.throwIfAborted();
  const basis: LazyMessage = () => describeReading(reading);
  if (reading.form === "unreadable") return refusal(basis);

  const { form, meanings } = reading;
  const marked = await Promise.all(
    meanings.map(({ answers }) => markPiles(judge, answers, signal)),
  );
  const wrongs = await Promise.all(marked.map((answers) => wrongResult(judge, answers, signal)));
  const chosen = picked ?? likeliest(meanings, marked.map(countWrong));
  const result = wrongs[chosen] ?? allRight(marked[chosen] ?? []);
  const names = meanings.flatMap(({ assuming }) =>
    assuming ? () => describeAssumption(assuming) : [],
  );
  if (names.length < 2) return { ...result, basis };
  const mustAsk = picked === undefined && new Set(wrongs.map(bugsIn).filter(Boolean)).size > 1;
  return {
    ...result,
    ...(mustAsk && { suspects: [], advice: () => text.next.answerFirst }),
    basis,
    meanings: { question: () => outputText.questions[form], names, chosen: mustAsk ? -1 : chosen },
  };
}
