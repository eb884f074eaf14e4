import { countOf, formatNumber as num, shortList } from "../../model/words.js";

export const text = {
  progress: (number: number, count: number, score: number): string =>
    `Question ${num(number)} of ${num(count)} · Score ${num(score)}`,
  prompts: {
    winner: (n: number, first: string): string =>
      `Who wins with ${countOf(n, "stone")}, if ${first} starts?`,
    take: (n: number, first: string): string =>
      `${first} can win with ${countOf(n, "stone")}. Which take does it?`,
    cells: (): string => "Fill in the next three cells.",
  },
  classicRules: "Each move takes a square number of stones. Whoever cannot move loses.",
  take: (take: number): string => `Take ${num(take)}`,
  known: "The table so far",
  pile: (pile: number): string => `Pile ${num(pile)}`,
  values: { win: "Win", loss: "Loss" },
  check: "Check",
  verdict: (correct: boolean): string => (correct ? "✓ Right." : "✗ Not quite."),
  leaves: (n: number, take: number, wins: boolean): string =>
    `Taking ${num(take)} leaves ${num(n - take)}, a ${wins ? "loss" : "win"} for the opponent.`,
  winningTakes: (takes: number[]): string =>
    `${takes.length > 1 ? "Each of these wins" : "The only winning take"}: ${shortList(takes)}.`,
  next: "Next question",
  finalScore: (score: number, count: number): string => `You got ${num(score)} of ${num(count)}.`,
  again: "Start again",
  another: "New questions",
};
