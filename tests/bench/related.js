// The similar problems at their largest inputs, against the solutions of textbook.cpp.
import { strictEqual } from "node:assert";
import { median, timed } from "./measure.js";
import { loadBaselines, loadRelated, peakBytes } from "./modules.js";
import { duration, megabyte, megabytes, times, verdict } from "./report.js";

const row = (count, largest) =>
  Array.from({ length: count }, (_, index) => 1 + ((index * index * 7919 + 13) % largest));

// No input of 464 takes us longer than a total near 141.
const races = [
  { game: "stone-game", input: row(500, 1e7), method: "stoneGame", row: true, rounds: 201 },
  { game: "stone-game-ii", input: row(100, 1e4), method: "stoneGameII", row: true, rounds: 501 },
  { game: "can-i-win", input: [20, 141], method: "canIWin", target: 3, rounds: 5 },
  { game: "guess-number", input: [200], method: "guessNumber", rounds: 101 },
  { game: "divisor-game", input: [1000], method: "divisorGame", rounds: 501 },
  {
    game: "stone-game-iii",
    input: row(50_000, 2001).map((value) => value - 1001),
    method: "stoneGameIII",
    row: true,
    rounds: 501,
  },
  {
    game: "stone-game-vii",
    input: row(1000, 1000),
    method: "stoneGameVII",
    row: true,
    rounds: 101,
  },
];
const mostBytes = 16 * megabyte;
const longestSliceMs = 50;

export async function related() {
  const baselines = await loadBaselines();
  const rows = [];
  for (const { game, input, method, target = 1, rounds, ...race } of races) {
    const { module, instance } = await loadRelated();
    const slices = [];
    const slice = (work) => slices[slices.push(timed(work)) - 1].result;
    const ours = () => {
      const study = slice(() => module.openGame(game, input));
      while (!slice(() => study.advance([])));
      const { value } = study.solution();
      study.delete();
      return value;
    };
    const theirs = () => (race.row ? baselines[method](input) : baselines[method](...input));

    // The first runs are before V8 has optimised anything, as a reader's are.
    strictEqual(ours(), theirs());
    const longest = Math.max(...slices.map(({ ms }) => ms));
    const runs = Array.from({ length: rounds }, () => [timed(ours).ms, timed(theirs).ms]);
    const [ourMs, theirMs] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    const bytes = peakBytes(instance);
    rows.push({
      Game: `\`${game}\``,
      Textbook: duration(theirMs),
      Ours: duration(ourMs),
      Faster: times(theirMs / ourMs),
      Target: times(target),
      Memory: megabytes(bytes),
      "Longest slice": duration(longest),
      Result: verdict(theirMs / ourMs >= target && bytes < mostBytes && longest < longestSliceMs),
    });
  }
  return rows;
}
