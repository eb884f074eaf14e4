// Each practice problem's usual solutions pass, and each slip in them is traced to its line.
import { describe, expect, test } from "vitest";
import { History } from "../../web/check/replay/history.js";
import { range } from "../../web/model/numbers.js";
import { describeStep } from "../../web/views/check/replay/narration.js";
import { check } from "../support/check-in-node.js";
import { practiceSolutions } from "../support/practice-solutions.js";

describe.each(practiceSolutions)("$game, $name", ({ game, code, slips }) => {
  test("is right, is not blamed, and has a caption for each step", async () => {
    const { outcome, search, replay, test: tried } = await check(code, { game });
    expect([outcome, search, replay.explanation]).toEqual(["right", undefined, ""]);
    const history = new History(tried.run.recorded.recording);
    for (const step of range(0, history.steps.length - 1)) {
      const said = describeStep(history, step, code.split("\n"), String).split(/(?<=\.) /);
      expect(said.length).toBeGreaterThan(1);
      expect(said).toEqual([...new Set(said)]);
    }
  });

  test.for(slips)("%s", async ([, right, wrong]) => {
    const paste = code.replace(right, wrong);
    const lines = code.split("\n");
    const edited = paste.split("\n").flatMap((line, at) => (line === lines[at] ? [] : at + 1));
    expect((await check(paste, { game })).search.repair.lines).toEqual(edited);
  });
});
