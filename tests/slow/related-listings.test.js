// Runs the similar problems' listings on the check view's own trials, against the engine.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { which } from "../../tools/shell.js";
import { describeGame, solveRelated } from "../../web/engine/related-games.js";
import { readProgramOutput } from "../../web/check/programs/output.js";
import { completeProgram } from "../../web/check/programs/program.js";
import { gameNames } from "../../web/model/games.js";
import { isTagged, readListing } from "../../web/model/listing.js";
import { quickJava } from "../support/java.js";
import { openWidget } from "../support/widget.js";

const folder = mkdtempSync(join(tmpdir(), "related-listings-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program, args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe", env: quickJava });

function compiled(language) {
  return (source, task) => {
    const program = completeProgram({ language, source }, task);
    writeFileSync(join(folder, program.fileName), program.source);
    return readProgramOutput(run("sh", ["-c", program.command])).results.map(({ text }) => text);
  };
}

const languages = {
  python: [
    "python3",
    (source, { method, inputs }) => {
      const calls = `for given in ${JSON.stringify(inputs)}: print(Solution().${method}(*given))`;
      writeFileSync(join(folder, "listing.py"), `${source}\n${calls}`);
      return run("python3", ["listing.py"])
        .trim()
        .replace(/True|False/g, (word) => word.toLowerCase())
        .split("\n");
    },
  ],
  javascript: [
    "node",
    (source, { method, inputs }) =>
      inputs.map((given) => String(new Function(`${source}; return ${method}`)()(...given))),
  ],
  cpp: ["g++", compiled("cpp")],
  java: ["javac", compiled("java")],
};

/** LeetCode's own inputs for these have one answer, and so prove little. */
const moreTrials = {
  "stone-game": [
    [1, 5, 2],
    [4, 4],
    [1, 1, 9, 1, 1],
  ],
};
const pathOf = (game) => join(root, "web", "games", game, "listing");

describe.each(gameNames.filter((game) => existsSync(`${pathOf(game)}.py`)))("%s", async (game) => {
  const path = pathOf(game);
  const { parameters, judges } = await describeGame(game);
  const [{ method, testCases }] = judges;
  const files = ["py", "cpp", "java", "js"].map((end) => [
    `./${game}.${end}`,
    readFileSync(`${path}.${end}`, "utf8"),
  ]);
  const listing = readListing(Object.fromEntries(files), `./${game}`);
  const trials = [...testCases, ...(moreTrials[game] ?? [])];
  const inputs = trials.map((numbers) => (parameters[0].isRow ? [numbers] : numbers));
  const answers = await Promise.all(trials.map((numbers) => solveRelated(game, numbers, {})));

  for (const [language, [needs, execute]] of Object.entries(languages)) {
    test.skipIf(!which(needs))(`its ${language} agrees with the engine`, () => {
      const source = listing[language].map(({ code }) => code).join("\n");
      expect(execute(source, { method, inputs })).toEqual(
        answers.map(({ answer }) => String(answer)),
      );
    });
  }

  test("every step's running line is in every language", async () => {
    const { controller, frame } = await openWidget({ game });
    const tags = new Set(controller.playback.timeline.steps(400).map((step) => frame(step).line));
    for (const lines of Object.values(listing))
      expect([...tags].filter((tag) => !lines.some((line) => isTagged(line, tag)))).toEqual([]);
  });
});
