// The judge of Stone Game IV under any rules. With takes of 1 to 3 it is also that of Nim Game.
import { loadChunk } from "../../engine/chunks.js";
import { errorFor } from "../../engine/errors.js";
import { limits } from "../../engine/limits.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { range } from "../../model/numbers.js";
import { movesInWords } from "../../text/shared/moves.en.js";
import { sentences } from "../../text/format.js";
import type { Given, Judge, TestCase } from "../judge.js";
import { illustrate } from "./illustration.js";
import printJavaScript from "./listings/classic/print.js?raw";
import printPython from "./listings/classic/print.py?raw";
import { text, triedText } from "./pile-check.en.js";

const [ownMethod, nimMethod] = ["winnerSquareGame", "canWinNim"];
const nimLargestPile = 2 ** 31 - 1;
/**
 * The first three runs are large enough that a loop over the pile takes time, and small enough that
 * a table fits in memory. So only code that keeps its table, or has none, meets the last two.
 */
const timedPiles = [
  ...range(1e6, 1e6 + 99),
  ...range(1e7, 1e7 + 99),
  ...range(4e7, 4e7 + 999),
  ...range(1e9, 1e9 + 7),
  ...range(nimLargestPile - 7, nimLargestPile),
];

const usualCauses = { time: "no-memo", index: "short-table", depth: "deep-memo" } as const;

/** No stack overflows on a recursion that ends within this many calls. */
const shallowPile = 100;

const lessons = (): Promise<typeof import("./judge-lessons.js")> =>
  loadChunk("judge-lessons", () => import("./judge-lessons.js"));

const pileOf = ([pile = 0]: TestCase): number => pile;

async function expected(
  game: SubtractionGame,
  piles: number[],
  signal: AbortSignal,
): Promise<boolean[]> {
  const last = piles.reduce((most, pile) => Math.max(most, pile), 0);
  if (last > limits.judgePile) {
    const analyses = piles.map((pile) => game.run(0, { signal }, "analyze", pile));
    return (await Promise.all(analyses)).map(({ firstPlayerWins }) => firstPlayerWins);
  }
  const losing = new Set(await game.run(last, { signal }, "losingPiles", last));
  return piles.map((pile) => !losing.has(pile));
}

function nextStep(game: SubtractionGame, { input, answer }: Given): string {
  const pile = pileOf(input);
  if (answer === undefined) return text.next.noAnswer;
  if (pile > limits.judgePile) return text.next.smallerPile;
  const { takes, wins } = game.trace(pile);
  const take = takes.at(-1);
  if (take === undefined) return text.next.baseCase;
  return wins ? text.next.missed({ pile, take, left: pile - take }) : text.next.claimed({ pile });
}

export function pileJudge(game: SubtractionGame): Judge {
  const { classic, rules } = game;
  const isNim = rules.moves === "1-3" && !rules.misere;

  return {
    parameters: [{ name: "n", codeName: "n", isRow: false }],
    answerType: "boolean",
    methods: classic ? [ownMethod] : isNim ? [nimMethod, ownMethod] : [ownMethod, nimMethod],
    isOnLeetCode: true,
    printLines: { python: printPython, javascript: printJavaScript },
    settingsFor: (input) => ({ n: pileOf(input) }),
    illustrate: (answers, cells) => illustrate(game, answers, cells),
    statement: () =>
      classic
        ? text.statement.squares({ limit: limits.judgePile })
        : text.statement[rules.misere ? "misere" : "normal"]({
            moves: movesInWords(rules.moves),
            limit: isNim ? nimLargestPile : limits.judgePile,
          }),
    rules: () =>
      sentences(
        !classic && text.rules({ moves: movesInWords(rules.moves) }),
        rules.misere && text.misere,
        isNim && text.nim,
      ),

    async testSuite(method = ownMethod) {
      const piles = await (await lessons()).samplePiles(game);
      const extras = { kind: "timed", testCases: timedPiles.map((pile) => [pile]) } as const;
      return {
        method,
        testCases: piles.map((pile) => [pile]),
        required: limits.everyPileTried,
        ...(isNim && method === nimMethod && { extras }),
      };
    },

    async expected(inputs, signal) {
      const piles = inputs.map(pileOf);
      const limit = isNim ? nimLargestPile : limits.judgePile;
      if (piles.some((pile) => pile > limit))
        throw errorFor("too-large", "input-too-large", { values: { item: "n", limit } });
      return expected(game, piles, signal);
    },

    solvedTable(input, most) {
      const last = pileOf(input);
      if (last >= most) return Promise.resolve(undefined);
      const positions = range(0, last).map((pile) => {
        const wins = game.wins(pile);
        const fact = (): string => text.facts[wins ? "win" : "loss"]({ pile });
        return { position: [pile], value: Number(wins), fact };
      });
      return Promise.resolve({
        scoring: "winLoss",
        positions,
        indexings: [(position) => position],
        answerFor: (value) => [false, true][value],
      });
    },

    describeTried(inputs, name) {
      const last = Math.min(inputs.length, limits.everyPileTried);
      const piles = inputs.slice(last).map(pileOf);
      return piles.length > 0
        ? triedText.triedLarge({ name, last, piles })
        : triedText.tried({ name, count: last });
    },

    async explainWrong(wrong, all) {
      const { input, answer } = wrong;
      const said = answer === undefined ? "neither" : answer ? "win" : "loss";
      return {
        headline: () => text.wrong[said]({ pile: pileOf(input) }),
        advice: () => nextStep(game, wrong),
        suspects: classic ? await (await lessons()).bugsGiving(all, game) : [],
      };
    },

    // The known bugs and their advice speak of squares, so other rules get neither.
    async explainSymptom(symptom, input) {
      if (!classic) return {};
      if (symptom === "depth" && input && pileOf(input) < shallowPile)
        return { advice: () => text.endlessRecursion };
      const suspects = [(await lessons()).suspect(usualCauses[symptom])];
      return { advice: () => text.otherCauses[symptom], suspects };
    },
  };
}
