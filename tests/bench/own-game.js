// A user's rule, beside the plain solver that they would write for it, and beside another build.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { libDir } from "../../tools/paths.js";
import { median } from "./measure.js";
import { duration, megabyte, megabytes, times, verdict, whole } from "./report.js";

const runAlone = (script, ...given) =>
  JSON.parse(execFileSync(process.execPath, [join(import.meta.dirname, script), ...given]));

/** The two sides take turns. `folder` has the build that the rival uses. */
function race(game, side, rival, rivalName, folder = libDir) {
  const runs = [0, 1, 2].map(() => [
    runAlone("own-game-race.js", side, join(libDir, "games.js")),
    runAlone("own-game-race.js", rival, join(folder, "games.js")),
  ]);
  deepStrictEqual(runs[0][0].answer, runs[0][1].answer);
  const [ours, theirs] = [0, 1].map((at) => median(runs.map((run) => run[at].ms)));
  return {
    Game: game,
    Time: duration(ours),
    "Peak memory": "",
    Result: `${times(theirs / ours)} as fast as ${rivalName}: ${verdict(ours <= theirs)}`,
  };
}

function growth(scoring, unit = 1) {
  const [tenth, limit] = [25_000, 250_000].map((count) => ({
    count,
    ...runAlone("own-game-once.js", String(count), scoring, String(unit)),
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

export function ownGame() {
  const baseline = process.env.STONE_GAME_BASELINE;
  const wythoff = "Wythoff from [150, 150]";
  return [
    race("Kayles to 2,000", "kayles", "kayles-loop", "a plain loop"),
    race(wythoff, "wythoff", "wythoff-memo", "a memo"),
    ...(baseline ? [race(wythoff, "wythoff", "wythoff", "the baseline", baseline)] : []),
    ...growth("last-move-wins"),
    ...growth("lead"),
    ...growth("lead", 0.1),
  ];
}
