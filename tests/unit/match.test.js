// One match for every game: undo, redo, the computer's choice and the review.
import { expect, test } from "vitest";
import { playFrame } from "../../web/views/play/frame.js";
import { openWidget } from "../support/widget.js";

const { signal } = new AbortController();

async function matchOf(attributes, ...numbers) {
  const { controller } = await openWidget({ view: "play", ...attributes });
  const { match } = controller.solveController.result.view;
  for (const number of numbers)
    await match.play(
      match.position.moves(0).find((move) => move.number === number),
      signal,
    );
  return match;
}

const reviewOf = (match) => playFrame(match, ["Alice", "Bob"]).review;

test.each([
  [{ n: 20 }, [1, 4, 9, 1]],
  [{ game: "stone-game", values: "1 2 3 4 5 6" }, [1, 2, 2, 1]],
])("in %j, undo and redo pass over the computer's turns", async (attributes, moves) => {
  const match = await matchOf(attributes, ...moves);
  const from = (side, count) => {
    match.options.side = side;
    match.goTo(count);
    return [match.undone, match.redone];
  };
  expect(from("first", 4)).toEqual([2, undefined]);
  expect(from("second", 4)).toEqual([3, undefined]);
  expect(from("both", 2)).toEqual([1, 3]);
  expect(from("first", 0)).toEqual([undefined, 2]);
  expect(from("second", 1)).toEqual([undefined, 3]);
  await match.play(match.position.reply, signal);
  expect(match.redone).toBeUndefined();
});

test("a fallible opponent slips by the roll, and a perfect one never", async () => {
  const match = await matchOf({ n: 8 });
  const choices = () => [0, 0.39, 0.4].map((roll) => match.computersMove(roll).number);
  expect(choices()).toEqual([1, 1, 1]);
  match.options.opponent = "fallible";
  expect(choices()).toEqual([1, 4, 1]);
});

test.each([
  [{ n: 8 }, [4, 4], "Move 1 threw the win away: facing 8, Alice took 4."],
  // Alice slips first, but Bob gives the win back and loses.
  [{ n: 8 }, [4, 1, 1, 1, 1], "Move 2 threw the win away: facing 4, Bob took 1."],
  [{ n: 2 }, [1, 1], "Alice never had a winning move."],
  [
    { game: "stone-game", values: "3 7 2 3" },
    [1, 1, 2, 1],
    "Move 1 was a mistake: Alice chose “Take left: 3”, and not “Take right: 3”. With best play from there, Alice's final lead falls from 5 to −3.",
  ],
  [{ game: "stone-game-ii" }, [2, 3], "Alice ends with 9 and not 10."],
  [{ game: "stone-game-ii" }, [1, 2, 2], "this result is the best possible."],
  [
    { game: "can-i-win", max: 4, total: 6 },
    [2, 4],
    "Move 1 threw the win away: Alice chose “Pick 2”, and “Pick 1” would have won.",
  ],
  [{ game: "stone-game-ii" }, [1, 2, 1, 1], "Alice ends with 6 and not 10."],
  [{ game: "can-i-win" }, [1, 10], "Alice never had a winning move."],
  [{ game: "guess-number" }, [5, 8, 9, 10], "It raises the worst total cost from 16 to 21."],
])("the review of %j after %j", async (attributes, moves, says) => {
  expect(reviewOf(await matchOf(attributes, ...moves))[0]).toContain(says);
});

test("C++ gives a tie to the first player, and the heading still calls it a tie", async () => {
  const match = await matchOf({ game: "stone-game", values: "4 4" }, 1, 1);
  expect(match.position.result).toEqual({ winner: 0 });
  expect(playFrame(match, ["Alice", "Bob"]).title).toBe("It is a tie.");
});

test("several piles are judged by the XOR of their nim-values", async () => {
  const { position } = await matchOf({ piles: "4 1 2" });
  expect(position.reply).toMatchObject({ pile: 0, number: 1, best: true });
  expect(position.footnote(false)).toContain("2 ⊕ 1 ⊕ 0 = 3");
});
