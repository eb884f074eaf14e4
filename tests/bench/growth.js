// How the kernel's time and memory grow with the pile.
import { median, timed } from "./measure.js";
import { loadCore } from "./modules.js";
import { duration, megabyte, megabytes, times, verdict, whole } from "./report.js";

const sizes = [
  { n: 1e7, rounds: 9 },
  { n: 1e8, rounds: 3 },
  { n: 1e9, rounds: 1 },
];
const mostBytes = 64 * megabyte;

export async function growth() {
  const rows = [];
  let before;
  for (const { n, rounds } of sizes) {
    const kernel = await loadCore();
    kernel.countLosing(1e7); // lets V8 optimise it
    const runs = Array.from({ length: rounds }, () => timed(() => kernel.countLosing(n)));
    const ms = median(runs.map((run) => run.ms));
    rows.push({
      Pile: whole(n),
      "Losing piles": whole(runs[0].result),
      Time: duration(ms),
      Growth: before ? times(ms / before) : "",
      "Peak memory": megabytes(kernel.peakBytes()),
      Target: megabytes(mostBytes),
      Result: verdict(kernel.peakBytes() <= mostBytes),
    });
    before = ms;
  }
  return rows;
}
