// What every folder of web/games must get right, whatever its game.
import { describe, expect, test } from "vitest";
import { practiceProblems, problems } from "../../tools/build/problems.js";
import { translatedTags } from "../../tools/build/translations.js";
import { describeGame } from "../../web/engine/related-games.js";
import { gameNames } from "../../web/model/games.js";
import { openWidget } from "../support/widget.js";

test.each([
  ["order", problems.map(({ order }) => order)],
  ["problem.number", problems.map(({ problem }) => problem.number)],
  ["path.place", practiceProblems.map(({ path }) => path.place)],
])("each %s is a number of its own", (_, numbers) => {
  expect([...new Set(numbers)].filter(Number.isFinite)).toEqual(numbers);
});

test.each(problems)("$id has a name in every language", ({ name }) => {
  expect(Object.keys(name).toSorted()).toEqual(["en", ...translatedTags].toSorted());
});

describe.each(problems.filter(({ id }) => gameNames.includes(id)))(
  "$id",
  ({ id, input, views }) => {
    test.each(["table", "play", "check", ...(views ?? [])])(
      "opens in the %s view",
      async (view) => {
        const { controller, frame } = await openWidget({ game: id, view });
        expect(controller.errors).toEqual([]);
        expect(controller.solveController.result.game.problem).toBe(id);
        expect(frame().view).toBe(view);
      },
    );

    if (id !== gameNames[0])
      test("lists its input as its header does", async () => {
        const { parameters } = await describeGame(id);
        expect(Object.keys(input)).toEqual(parameters.map(({ name }) => name));
      });
  },
);
