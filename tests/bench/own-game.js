// A user's rule, beside the memoised solver that they would write for it.
import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { solveGame } from "../../dist/lib/games.js";
import { wythoff } from "../support/rules.js";
import { cpuMs, median } from "./measure.js";
import { duration, megabyte, megabytes, times, verdict, whole } from "./report.js";

function memoised(rule, start) {
  const memo = new Map();
  const wins = (position) => {
    const key = position.join();
    if (!memo.has(key))
      memo.set(
        key,
        rule.moves(position).some(({ to }) => !wins(to)),
      );
    return memo.get(key);
  };
  return wins(start);
}

async function race() {
  const runs = [];
  for (let round = 0; round < 5; round++) {
    const start = cpuMs();
    const { firstPlayerWins } = await solveGame(wythoff, [150, 150]);
    const middle = cpuMs();
    strictEqual(memoised(wythoff, [150, 150]), firstPlayerWins);
    runs.push([middle - start, cpuMs() - middle]);
  }
  const [ours, theirs] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  return {
    Game: "Wythoff from [150, 150]",
    Time: duration(ours),
    "Peak memory": "",
    Result: `${times(theirs / ours)} as fast as a memo: ${verdict(ours <= theirs)}`,
  };
}

function growth(scoring, unit = 1) {
  const script = join(import.meta.dirname, "own-game-once.js");
  const [tenth, limit] = [25_000, 250_000].map((count) => ({
    count,
    ...JSON.parse(execFileSync(process.execPath, [script, String(count), scoring, String(unit)])),
  }));
  const row = ({ count, ms, bytes }, result) => ({
    Game: `${whole(count)} positions of 40 moves, ${scoring}${unit === 1 ? "" : ` in steps of ${unit}`}`,
    Time: duration(ms),
    "Peak memory": megabytes(bytes),
    Result: result,
  });
  const [time, memory] = [limit.ms / tenth.ms, limit.bytes / tenth.bytes];
  const isMet = time <= 12 && memory <= 12 && limit.bytes <= 200 * megabyte;
  return [
    row(tenth, ""),
    row(limit, `${times(time)} the time, ${times(memory)} the memory: ${verdict(isMet)}`),
  ];
}

export async function ownGame() {
  return [await race(), ...growth("last-move-wins"), ...growth("lead"), ...growth("lead", 0.1)];
}
