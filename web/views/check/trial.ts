// Tries a learner's code on the piles that C++ picks. It loads when the button is pressed.
import { Lessons } from "../../engine/lessons.js";
import { limits } from "../../engine/limits.js";
import { scriptUrl } from "../../engine/script-url.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Returned, Task } from "../../runner/protocol.js";
import type { Code, Interpreted } from "../../runner/recognise.js";
import { runCode } from "../../runner/run.js";
import type { RunControl } from "./checker.js";
import { marker } from "./marking.js";
import type { Marked, Result } from "./result.js";
import { resultOfRun } from "./run-result.js";
import { handBack, inWords } from "./run-words.js";
import { runnerText as text } from "./runner-text.js";

/** After a wrong answer, the next ones only help to name the bug, and are not worth a long wait. */
const afterWrongMs = 1_000;

/** 1 and 0 pass for true and false, as on the judge. */
function winsBy(value: Returned): boolean | undefined {
  if (typeof value === "boolean") return value;
  return value === 0 || value === 1 ? value === 1 : undefined;
}

async function runHere(
  code: Code<Interpreted>,
  task: Task,
  piles: number[],
  game: SubtractionGame,
  { signal, onProgress }: RunControl,
): Promise<Result> {
  const mark = await marker(game, piles, signal);
  const answers: Marked[] = [];
  const enough = new AbortController();
  const stop = (): void => enough.abort();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);

  const onAnswer = (value: Returned, index: number): void => {
    const answer = mark({ pile: piles[index] ?? 0, wins: winsBy(value) });
    answers.push(answer);
    if (!answer.right) deadline ??= setTimeout(stop, afterWrongMs);
    if (deadline && answer.pile >= limits.everyPileTried) stop();
    const pile = piles[index + 1];
    if (pile) onProgress({ words: () => text.trying({ pile }), fraction: index / piles.length });
  };
  const run = await runCode(code, {
    ...task,
    folder: new URL(scriptUrl, document.baseURI),
    signal: enough.signal,
    onProgress: (progress) => onProgress(inWords(progress)),
    onAnswer,
  });
  clearTimeout(deadline);
  return resultOfRun(run, answers, code, game);
}

export async function tryCode(
  code: Code,
  game: SubtractionGame,
  control: RunControl,
): Promise<Result> {
  const { language, source } = code;
  if (language === "other")
    return {
      outcome: "unreadable",
      headline: () => text.otherLanguage,
      advice: () => text.printYourself,
    };
  const piles = (await Lessons.open(game)).tellingPiles();
  const task = { method: "winnerSquareGame", inputs: piles.map((pile) => [pile]) };
  return language === "cpp" || language === "java"
    ? handBack({ language, source }, task)
    : runHere({ language, source }, task, piles, game, control);
}
