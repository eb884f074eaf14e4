// The table's steps in words, and in the listing.
import type { PileTrace } from "../../engine/subtraction-game.js";
import type { Cell } from "../../model/cell.js";
import type { Language } from "../../model/listing.js";
import type { Players } from "../../model/setting-types.js";
import { text as pictureText } from "../../text/shared/pictures.en.js";
import { text } from "../../text/shared/table.en.js";
import { sentences } from "../../text/format.js";
import type { Description, Moment } from "../game.js";
import type { Answer } from "./verdict.js";

const truth = (value: boolean, language: Language): string =>
  language === "python" ? (value ? "True" : "False") : String(value);

/** Why a pile is won or lost, followed by the conclusion if that needs saying. */
function reasoning(pile: number, { takes, wins }: PileTrace): [string, string] {
  const take = takes.at(-1);
  if (take === undefined) return [(wins ? text.noMoveWins : text.noMoveLoses)({ count: pile }), ""];
  return wins
    ? [text.flip({ pile, take, left: pile - take }), text.upshot.win({ pile })]
    : [text.loss({ pile, count: takes.length }), text.upshot.loss({ pile })];
}

export function explainPile(pile: number, trace: PileTrace): string {
  return sentences(...reasoning(pile, trace));
}

/** The loop may never try the verdict's take, so mark the line that returns the answer. */
export function describeAnswer(
  { analysis, trace }: Answer,
  [player, opponent]: Players,
  language: Language,
): Description {
  const { n: pile, bestMove: take, firstPlayerWins: wins } = analysis;
  const running = {
    line: "return",
    variables: [`n = ${String(pile)}`, `dp[n] = ${truth(wins, language)}`],
  };
  if (take === null) return { ...running, narration: explainPile(pile, trace) };
  const say = text.bestTake[wins ? "win" : trace.takes.length > 1 ? "loss" : "onlyTake"];
  const upshot = text.upshot[wins ? "win" : "loss"]({ pile });
  return {
    ...running,
    narration: sentences(say({ player, opponent, pile, take, left: pile - take }), upshot),
    upshot,
  };
}

/** `opponent` is given on the pile that was asked about. */
export function describeStep(
  { cell: pile, attempt }: Moment,
  trace: PileTrace,
  classic: boolean,
  language: Language,
  opponent?: string,
): Description {
  const variables = [`i = ${String(pile)}`];
  // A settled win stays on its last try.
  const index = attempt ?? (trace.wins ? trace.takes.length - 1 : -1);
  const take = trace.takes[index];
  const leavesWin = trace.leavesWin[index] === 1;
  const [reason, upshot] = reasoning(pile, trace);
  const narration = sentences(reason, upshot);
  if (take === undefined) {
    variables.push(`dp[i] = ${truth(trace.wins, language)}`);
    const line = trace.wins ? "misere" : classic && pile === 0 ? "init" : "loop";
    return { narration, upshot, line, variables };
  }
  variables.push(
    classic ? `j = ${String(index + 1)}` : `take = ${String(take)}`,
    `dp[i - ${classic ? "j*j" : "take"}] = ${truth(leavesWin, language)}`,
  );
  if (attempt === undefined) return { narration, upshot, line: "flip", variables };
  const values = { pile, take, left: pile - take };
  const outcome = opponent
    ? text.tryAgainst[leavesWin ? "win" : "loss"]({ ...values, opponent })
    : (leavesWin ? text.tryFails : text.tryWorks)(values);
  const tried = sentences(
    attempt === 0 && text.startsAsLoss({ pile }),
    outcome,
    attempt > 0 && leavesWin && text.stillLoss({ pile }),
  );
  return { narration: tried, line: "try", variables };
}

export function describeCells(cells: Cell[]): string {
  const last = cells.findLast(({ state }) => state === "win" || state === "loss")?.index ?? 0;
  if (last < 1) return "";
  const losing = cells.filter(({ state }) => state === "loss").map(({ index }) => index);
  return (losing.length > 0 ? pictureText.table : pictureText.tableOfWins)({
    first: cells[0]?.index ?? 0,
    last,
    losing,
  });
}
