// How true the widget's "time left" is. Each job's reports are recorded, and then replayed through
// the widget's own estimator.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { runnerImport } from "vite";
import { aliases } from "../../tools/build/sources.js";
import { cpuMs, median } from "./measure.js";
import { duration, verdict, whole } from "./report.js";

const mostError = 0.25;
/** A shorter run is replayed as a device would see it that needs this long. */
const leastSeconds = 10;

/** Every kind of job that takes a second or more. */
const runs = [
  { job: "explain", moves: "squares", n: 3e8 },
  { job: "explain", moves: "squares", n: 1e9 },
  { job: "losingPiles", moves: "squares", misere: true, n: 5e8 },
  { job: "nimValues", moves: "primes", n: 1e5 },
  { job: "costs", moves: "primes", n: 5e4 },
  { job: "costs", moves: "primes", n: 1e5 },
  { job: "costs", moves: "primes", misere: true, n: 1e5 },
  { job: "costs", moves: "primes,squares", n: 1e5 },
];

async function loadSources() {
  const config = { resolve: { alias: aliases("inline") } };
  return (await runnerImport(join(import.meta.dirname, "progress-sources.js"), config)).module;
}

async function record({ SubtractionGame, Lessons }, { job, moves, misere = false, n }) {
  const game = await SubtractionGame.open(moves, misere);
  const lessons = await Lessons.open(game);
  // V8 compiles and collects on other threads, whose time would count as the job's.
  await (job === "costs" ? lessons.costs(1e4, {}) : game.run(n, {}, job, Math.floor(n / 100)));
  await setTimeout(500);
  const reports = [];
  const start = cpuMs();
  const control = { onProgress: (fraction) => reports.push([(cpuMs() - start) / 1000, fraction]) };
  await (job === "costs" ? lessons.costs(n, control) : game.run(n, control, job, n));
  return reports;
}

function timeAt(reports, wanted) {
  const index = reports.findIndex(([, fraction]) => fraction >= wanted);
  const [time, fraction] = reports[index];
  const [before, lower] = reports[index - 1] ?? [0, 0];
  return fraction > lower
    ? before + ((time - before) * (wanted - lower)) / (fraction - lower)
    : time;
}

/** One run whose every step takes the median of its times, so that a busy spell drops out. */
function medianRun(recordings) {
  let time = 0;
  return recordings[0].map(([, fraction], index, reports) => {
    const before = reports[index - 1]?.[1] ?? 0;
    time += median(recordings.map((run) => timeAt(run, fraction) - timeAt(run, before)));
    return [time, fraction];
  });
}

/** Each estimate's relative error, from a tenth of the time to the last second. */
function errorsOf(reports, progressMeter) {
  const [recorded] = reports.at(-1);
  const total = Math.max(recorded, leastSeconds);
  let now;
  const meter = progressMeter(() => now);
  return reports.flatMap(([time, fraction]) => {
    now = (time * total) / recorded;
    // A missing estimate counts as wholly wrong.
    const { secondsLeft = 0 } = meter(fraction);
    return now >= total / 10 && now <= total - 1 ? [secondsLeft / (total - now) - 1] : [];
  });
}

const percent = (error) =>
  error.toLocaleString("en-US", { style: "percent", signDisplay: "exceptZero" }).replace("-", "−");

async function measure(run, rounds) {
  const recordings = [];
  while (recordings.length < rounds) recordings.push(await record(await loadSources(), run));
  const reports = medianRun(recordings);
  const errors = errorsOf(reports, (await loadSources()).progressMeter);
  return {
    Job: `\`${run.job}\``,
    Moves: `\`${run.moves}\`${run.misere ? ", misère" : ""}`,
    Pile: whole(run.n),
    Time: duration(reports.at(-1)[0] * 1000),
    Estimates: whole(errors.length),
    Lowest: percent(Math.min(...errors)),
    Highest: percent(Math.max(...errors)),
    "Within a quarter": verdict(
      errors.length > 0 && errors.every((error) => Math.abs(error) <= mostError),
    ),
  };
}

export async function progress() {
  const rows = [];
  for (const run of runs) rows.push(await measure(run, 3));
  return rows;
}

export async function progressToLimit() {
  return [await measure({ job: "explain", moves: "squares", n: 2 ** 32 - 1 }, 1)];
}
