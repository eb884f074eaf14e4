import type { Period } from "../../engine/game.js";
import type { Analysis } from "../../engine/types.js";
import type { Players } from "../../model/settings.js";
import { countOf, formatNumber as num, shortList } from "../../model/words.js";

function winner({ firstPlayerWins }: Analysis, players: Players): string {
  return `${players[firstPlayerWins ? 0 : 1]} wins.`;
}

function bestMove(
  { n, bestMove: take, firstPlayerWins, movesToEnd }: Analysis,
  [first]: Players,
): string {
  if (take === null)
    return `${first} has no move${firstPlayerWins ? ", which wins in misère play" : ""}.`;
  const move = `ake ${num(take)}, leave ${num(n - take)}.`;
  if (firstPlayerWins) return movesToEnd === null ? `A winning move: t${move}` : `T${move}`;
  return `${first} is in a lost position. ${movesToEnd === null ? "The smallest move" : "To hold out longest"}: t${move}`;
}

export const text = {
  stones: "Stones",
  fewer: "One stone fewer",
  more: "One stone more",
  retry: "Try again",
  stillShowing: (n: number): string => `Still showing ${countOf(n, "stone")}.`,

  winner,
  bestMove,
  summary: (analysis: Analysis, players: Players): string =>
    `${countOf(analysis.n, "stone")}: ${winner(analysis, players)} ${bestMove(analysis, players)}`,
  length: (moves: number): string => `Over in ${countOf(moves, "move")}.`,
  otherWins: (takes: number[]): string => `Other winning moves: ${shortList(takes, 3)}.`,
  bothWin: (flip: number, best: number, fastest: boolean): string =>
    `The table stops at its first flip, take ${num(flip)}; both win${fastest ? `, and none is faster than ${num(best)}` : ""}.`,
  line: "Line of best play",
  turn: (player: string, take: number, left: number): string =>
    `${player} takes ${num(take)}, leaving ${num(left)}`,
  moreTurns: (count: number | null): string =>
    count === null ? "… and so on" : `… and ${countOf(count, "more move")}`,
  rules: (moves: string, misere: boolean): string =>
    `Moves: ${moves.replaceAll(",", ", ")}.${misere ? " The last move loses." : ""}`,
  period: (period: Period | null, limit: number): string =>
    period
      ? `From pile ${num(period.start)} on, the pattern repeats every ${num(period.length)}.`
      : `No period was proven within ${num(limit)} piles, so that is the limit.`,

  solving: (n: number): string => `Solving ${countOf(n, "stone")}…`,
  remaining: (fraction: number, seconds?: number): string =>
    `${num(Math.floor(fraction * 100))}%${seconds === undefined ? "" : `, about ${seconds < 90 ? `${num(Math.ceil(seconds))} s` : `${num(Math.round(seconds / 60))} min`} left`}`,
  progress: "Progress",
  cancel: "Cancel",
  waiting: (n: number): string =>
    `Solving ${countOf(n, "stone")} runs on this device, for seconds or minutes.`,
  cancelled: "Cancelled. The work so far is kept.",
  solve: "Solve it",
  resume: "Continue",

  playback: "Playback",
  first: "Go to the start",
  last: "Go to the end",
  back: "Step back",
  forwards: "Step forwards",
  jump: (name: string, direction: number): string =>
    `${direction > 0 ? "Next" : "Previous"} ${name}`,
  play: "Play",
  pause: "Pause",
  position: "Position",
  speed: "Speed",

  language: "Language",
  languages: { python: "Python", cpp: "C++", java: "Java", javascript: "JavaScript" },
  listing: "Code listing",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Select and copy",
};
