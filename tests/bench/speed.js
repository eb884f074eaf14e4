// The shipped kernel against the plain solvers of baselines.cpp.
import { strictEqual } from "node:assert";
import { median, timed } from "./measure.js";
import { loadBaselines, loadCore } from "./modules.js";
import { duration, times, verdict, whole } from "./report.js";

const sieve = { name: "byte sieve", method: "countBySieve" };
const table = { name: "textbook DP", method: "countByTable" };
const races = [
  { n: 1e5, baseline: sieve, target: 1, rounds: 501 },
  { n: 1e7, baseline: table, target: 20, rounds: 3 },
  { n: 1e8, baseline: sieve, target: 12, rounds: 3 },
];

export async function speed() {
  const kernel = await loadCore();
  const baselines = await loadBaselines();
  return races.map(({ n, baseline, target, rounds }) => {
    const solvers = [kernel.countLosing, baselines[baseline.method]];
    // V8 optimises a function only once it has run for a while, and never in the middle of a call.
    for (let round = 0; round < 50; round++) for (const solver of solvers) solver(1e5);

    const runs = Array.from({ length: rounds }, () =>
      solvers.map((solver) => timed(() => solver(n))),
    );
    for (const [ours, theirs] of runs) strictEqual(ours.result, theirs.result);
    const [ours, theirs] = solvers.map((_, side) => median(runs.map((run) => run[side].ms)));
    return {
      "Losing piles to": whole(n),
      Baseline: baseline.name,
      "Baseline time": duration(theirs),
      "Our time": duration(ours),
      Faster: times(theirs / ours),
      Target: times(target),
      Result: verdict(theirs / ours >= target),
    };
  });
}
