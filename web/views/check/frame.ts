// A result as it is shown: the answers around the first wrong one, and that pile on the stage.
import { limits } from "../../engine/limits.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { longestRowShown, type Judge } from "../../games/judge.js";
import { explainPile } from "../../games/stone-game-iv/narration.js";
import { pileStage } from "../../games/stone-game-iv/stage.js";
import { letterCell, type Cell } from "../../model/cell.js";
import { clamp } from "../../model/numbers.js";
import type { Bug } from "../../model/settings.js";
import type { Stage } from "../../model/stage.js";
import { sentences } from "../../text/format.js";
import type { Frame } from "../shared/view-kind.js";
import { countWrong, firstWrong } from "../../check/verdict/marking.js";
import type { Marked, Result } from "../../check/verdict/result.js";
import { text } from "../../check/check.en.js";

export interface CheckFrame extends Frame {
  title: string;
  /** The problem, until there is a result. */
  task: string;
  /** What the result rests on, and the text that it is about. */
  basis: string;
  quote: string;
  /** What to do next. */
  advice: string;
  /** The learner's answers, and then the right ones. */
  rows: { name: string; cells: Cell[] }[];
  stage: Stage | undefined;
  /** Why the first wrong pile is what it is. */
  reason: string;
  /** Introduces the suspects. */
  lead: string;
  suspects: { bug: Bug; title: string; why: string }[];
}

/** More bugs than this name nothing: one wrong answer fits half of the catalogue. */
export const fewSuspects = 3;

const longestRowQuoted = 1_000;

/** Most of a row comes before the wrong pile, because its value follows from those. */
function rowsOf(answers: Marked[], length: number, game: SubtractionGame): CheckFrame["rows"] {
  if (answers.length === 0) return [];
  const wrongAt = answers.findIndex(({ right }) => !right);
  const start = clamp(wrongAt + 2 - length, 0, answers.length - length);
  const shown = answers.slice(start, start + length);
  const yours = shown.map(({ input: [pile = 0], answer, right }) => ({
    ...letterCell(pile, answer as boolean | undefined),
    marked: !right,
  }));
  return [
    { name: text.yours, cells: yours },
    { name: text.right, cells: yours.map(({ index }) => letterCell(index, game.wins(index))) },
  ];
}

function stageOf(pile: number, game: SubtractionGame): Stage {
  const { takes, wins } = game.trace(pile);
  const take = takes.at(-1);
  const left = take === undefined ? undefined : letterCell(pile - take, !wins);
  return pileStage(letterCell(pile, wins), left, letterCell(pile, false).label);
}

export function checkFrame(
  result: Result | undefined,
  { pileGame: game, statement, practice }: Judge,
  width: number,
): CheckFrame {
  const wrong = firstWrong(result?.answers);
  const suspects = (result?.suspects ?? []).map(({ bug, title, why }) => ({
    bug,
    title: title(),
    why: why(),
  }));
  const count = suspects.length;
  const answers = result?.answers ?? [];
  const drawable = answers.filter(({ input: [pile = 0] }) => pile <= limits.judgePile);
  const pile = firstWrong(drawable)?.input[0];
  const hasStage = game && pile !== undefined;
  // The headline cuts a long row short.
  const row = wrong?.input ?? [];
  const wrongCount = countWrong(answers);
  // A named bug has its fix, which is a better next step than ours.
  const isNamed = wrong && count > 0 && count <= fewSuspects;
  return {
    view: "check",
    title: result?.headline() ?? text.title,
    task: result ? "" : sentences(statement(), practice?.example()),
    narration: result ? ((result.advice ?? result.basis)?.() ?? "") : text.privacy,
    basis: sentences(
      result?.basis?.(),
      wrongCount > 1 && text.wrongCount({ count: wrongCount, total: answers.length }),
    ),
    quote:
      result?.quote?.() ??
      (row.length > longestRowShown && row.length <= longestRowQuoted ? JSON.stringify(row) : ""),
    advice: isNamed ? "" : (result?.advice?.() ?? ""),
    rows:
      game && (wrong ?? result?.outcome === "right")
        ? rowsOf(drawable, width < 500 ? 6 : 10, game)
        : [],
    stage: hasStage ? stageOf(pile, game) : undefined,
    reason: hasStage ? explainPile(pile, game.trace(pile)) : "",
    lead: count === 0 ? "" : wrong ? text.suspects({ count }) : text.usualCause,
    suspects,
  };
}
