// What the quiz shows at one moment. The screen and an export both draw from this alone.
import type { Sheet } from "../../drawing/table-layout.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { letterCell, type Cell } from "../../model/cell.js";
import { range } from "../../model/numbers.js";
import { settledStep } from "../../model/table-track.js";
import { movesInWords } from "../../text/shared/moves.en.js";
import { askedPiles } from "./questions.js";
import type { Quiz } from "./quiz.js";
import type { QuizTable } from "./table.js";

import { text } from "./quiz.en.js";
import { formatAlternatives, formatNumber, sentences } from "../../text/format.js";
import { isStaged, sheetOf, type Browsing } from "../shared/table-frame.js";
import type { Context, Frame } from "../shared/view-kind.js";
import { choiceRows, type ChoiceRow } from "./choices.js";
import { explanation } from "./explanation.js";

/** Its title is the question. Its narration gives the rules, or once answered, the explanation. */
export interface QuizFrame extends Frame {
  title: string;
  /** Empty for a single question. */
  progress: string;
  /** The rules in full. */
  task: string;
  answered: boolean;
  rows: ChoiceRow[];
  /** For a question about cells: those that it gives, and those that it asks for. */
  cells: Cell[];
  /** For other questions: the pile if the stage is on, and the table once it is answered. */
  stones: number | undefined;
  sheet: Sheet | undefined;
}

const mostCells = 30;

/** Up to this many takes are listed one by one. */
const mostListed = 12;

/** The quiz may stand alone on a page, so it says all that a newcomer needs. */
function rulesInFull({ classic, finite, listed, rules }: SubtractionGame): string {
  if (classic) return text.classicRules;
  const takes =
    finite && listed.length <= mostListed
      ? text.takes({
          takes: formatAlternatives(listed.map(formatNumber)),
          count: listed.at(-1) ?? 0,
        })
      : text.takesFromSet({ moves: movesInWords(rules.moves) });
  return sentences(takes, rules.misere ? text.lastMoveLoses : text.stuckLoses);
}

/** The table so far, or if that is long, only the piles that the asked ones lead to. */
function cellsOf(quiz: Quiz, game: SubtractionGame): Cell[] {
  const { question, answered } = quiz;
  const asked = askedPiles(question);
  const reached = asked.flatMap((pile) => game.moves(pile).map(({ take }) => pile - take));
  const piles =
    question.n < mostCells
      ? range(0, question.n)
      : [...new Set([...reached, ...asked])].sort((a, b) => a - b);
  const wrong = answered ? quiz.mistakes : [];
  return piles.map((pile) => ({
    ...letterCell(pile, answered || !asked.includes(pile) ? game.wins(pile) : undefined),
    marked: wrong.includes(pile),
  }));
}

/** The explanation shows the table with its last pile settled. */
export const contextFor = (table: QuizTable, context: Context): Context => ({
  ...context,
  step: settledStep(table.last),
  atRest: false,
});

export function quizFrame(
  quiz: Quiz,
  table: QuizTable,
  context: Context,
  browsing?: Browsing,
): QuizFrame {
  const { players } = context;
  const { game } = table.answer;
  const { kind, n } = quiz.question;
  const { index, score, answered } = quiz;
  const total = quiz.questions.length;
  const rules = rulesInFull(game);
  return {
    view: "quiz",
    title:
      kind === "cells" ? text.prompts.cells : text.prompts[kind]({ count: n, player: players[0] }),
    narration: answered ? explanation(quiz, table, players) : rules,
    progress: total > 1 ? text.progress({ number: index + 1, total, score }) : "",
    task: rules,
    answered,
    rows: choiceRows(quiz, players),
    cells: kind === "cells" ? cellsOf(quiz, game) : [],
    stones: kind !== "cells" && isStaged(context) ? n : undefined,
    sheet:
      kind !== "cells" && answered
        ? sheetOf(table, contextFor(table, context), browsing)
        : undefined,
  };
}
