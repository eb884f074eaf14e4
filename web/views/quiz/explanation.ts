// Explains why an answer is right or wrong, without giving away a later question.
import { explainPile } from "../../games/stone-game-iv/narration.js";
import { winnerOf } from "../../games/stone-game-iv/verdict.js";
import type { Players } from "../../model/setting-types.js";
import { sentences } from "../../text/format.js";
import type { Quiz } from "./quiz.js";
import type { QuizTable } from "./table.js";
import { text } from "./quiz.en.js";

/** A longer list of reasons would not be read. */
const mostReasons = 3;

function reasons(quiz: Quiz, table: QuizTable, players: Players): string[] {
  const { question, truth, mistakes } = quiz;
  const { kind, n } = question;
  const { analysis } = table.answer;
  const why = (pile: number): string =>
    table.leadsToSecret(pile) ? text.withheld : explainPile(pile, table.trace(pile));
  if (kind === "winner") return [text.winner({ player: winnerOf(analysis, players) }), why(n)];
  if (kind === "cells") return (mistakes.length > 0 ? mistakes : [...truth.keys()]).map(why);

  const takes = analysis.winningMoves;
  const leaves = (take: number): string =>
    (truth.get(take) ? text.leavesLoss : text.leavesWin)({ take, left: n - take });
  return [
    text.winningTakes({ takes, count: takes.length }),
    ...(mistakes.length > 0 ? mistakes : takes).slice(0, mostReasons).map(leaves),
  ];
}

export function explanation(quiz: Quiz, table: QuizTable, players: Players): string {
  const verdict = quiz.mistakes.length > 0 ? text.wrong : text.right;
  return sentences(verdict, ...reasons(quiz, table, players));
}
