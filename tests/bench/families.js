// Games at their limits, through the public solver.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { duration, megabyte, megabytes, verdict, whole } from "./report.js";

const mostBytes = 128 * megabyte;
const longestCancelMs = 100;

const games = [
  ...["cubes", "triangular", "fibonacci", "factorials", "powers-of-2"].map((moves) => ({ moves })),
  { moves: "primes", n: 1e5 },
  { moves: "squares,2" },
  { moves: "triangular", misere: true },
  { moves: "10000" }, // half of all piles lose: the densest there is
];

async function measure({ moves, misere = false, n = 1e7 }) {
  const worker = new Worker(new URL("solve-once.js", import.meta.url), {
    workerData: { moves, misere, n },
  });
  const [{ ms, count, bytes, reports, cancelMs }] = await once(worker, "message");
  return {
    Moves: `\`${moves}\`${misere ? ", misère" : ""}`,
    Pile: whole(n),
    "Losing piles": whole(count),
    Time: duration(ms),
    "Peak memory": megabytes(bytes),
    "Progress reports": whole(reports),
    Cancel: cancelMs === null ? "done first" : duration(cancelMs),
    [`${mostBytes / megabyte} MB, ${longestCancelMs} ms`]: verdict(
      bytes <= mostBytes && reports > 0 && (cancelMs ?? 0) <= longestCancelMs,
    ),
  };
}

export async function families() {
  const rows = [];
  for (const game of games) rows.push(await measure(game));
  return rows;
}

export async function limit() {
  return [await measure({ moves: "squares", n: 2 ** 32 - 1 })];
}
