// What a run of a learner's code comes to.
import { limits } from "../../engine/limits.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import printJavaScript from "../../games/stone-game-iv/listings/classic/print.js?raw";
import printPython from "../../games/stone-game-iv/listings/classic/print.py?raw";
import { timeLimitSeconds as seconds } from "../../runner/limits.js";
import type { Argument, Failure } from "../../runner/protocol.js";
import type { Code, Interpreted } from "../../runner/recognise.js";
import type { Run } from "../../runner/run.js";
import { sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { firstWrong, wrongResult } from "./marking.js";
import type { Marked, Result } from "./result.js";
import { failureOf, obstacleOf, printsOf } from "./run-words.js";
import { runnerText as text } from "./runner-text.js";
import { adviceOn, symptomOf } from "./symptoms.js";
import { text as checkText } from "./text.js";

/** Even plain recursion answers this many at once, so code that does not is stuck. */
const instantPiles = 15;

const pileOf = (input: readonly Argument[] | undefined): number | undefined =>
  input && Number(input[0]);

function tried(answers: Marked[], name = ""): string {
  const last = Math.min(answers.length, limits.everyPileTried);
  const piles = answers.slice(last).map(({ pile }) => pile);
  if (last === 0) return "";
  return piles.length > 0
    ? text.triedLarge({ name, last, piles })
    : text.tried({ name, count: last });
}

function failed(
  failure: Failure,
  n: number | undefined,
  code: Code,
  game: SubtractionGame,
): Result {
  const { kind, message } = failure;
  return {
    ...failureOf(failure, code),
    n,
    headline: () => (n === undefined ? text.failed : text.failedAt({ pile: n })),
    ...adviceOn(kind === "syntax" ? undefined : symptomOf(`${kind} ${message}`), game),
  };
}

/** A phone is slower than the judge, so only the small piles have to be done in time. */
function timedOut(n: number | undefined, answers: Marked[], game: SubtractionGame): Result {
  const basis: LazyMessage = () =>
    n === undefined ? text.neverBegan({ seconds }) : text.timeUp({ seconds, pile: n });
  if (answers.length < instantPiles)
    return {
      outcome: "too-slow",
      n,
      headline: () => text.endless,
      basis,
      advice: () => text.checkLoops,
    };
  if (answers.length < limits.everyPileTried)
    return {
      outcome: "too-slow",
      n,
      headline: () => text.tooSlow,
      basis,
      ...adviceOn("time", game),
    };
  const headline: LazyMessage = () => text.rightSoFar({ count: answers.length });
  return { outcome: "right", headline, basis, advice: () => text.maybeSlow, answers };
}

function unavailable(obstacle: Result, { language }: Code): Result {
  const source = language === "python" ? printPython : printJavaScript;
  const handout = { name: () => text.printLines, source };
  return { ...obstacle, advice: () => text.runYourself, handout };
}

function conclude(run: Run, answers: Marked[], code: Code, game: SubtractionGame): Result {
  const { ending } = run;
  const wrong = firstWrong(answers);
  if (wrong) {
    const [pile, value] = [wrong.pile, String(run.answers[answers.indexOf(wrong)])];
    const basis: LazyMessage = () =>
      wrong.wins === undefined ? text.returned({ pile, value }) : "";
    return { ...wrongResult(game, wrong, answers), basis };
  }
  switch (ending.type) {
    case "failed":
      return failed(ending.failure, pileOf(ending.input), code, game);
    case "timed-out":
      return timedOut(pileOf(ending.input), answers, game);
    case "unavailable":
      return unavailable(obstacleOf(ending), code);
    default: {
      const headline: LazyMessage = () => checkText.allRight({ count: answers.length });
      return { outcome: "right", headline, advice: () => checkText.next.submit, answers };
    }
  }
}

export function resultOfRun(
  run: Run,
  answers: Marked[],
  code: Code<Interpreted>,
  game: SubtractionGame,
): Result {
  const result = conclude(run, answers, code, game);
  const failedLater = answers.length > 0 && /error|too-slow/.test(result.outcome ?? "");
  return {
    ...result,
    basis: () =>
      sentences(result.basis?.(), tried(answers, run.entry), failedLater && text.rightBefore),
    prints: () => printsOf(run),
  };
}
