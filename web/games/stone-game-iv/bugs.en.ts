// The title and explanation of each known bug, for the mistakes and check views.
import { catalogue } from "../../text/catalogue.js";

export const bugs = catalogue("bugs", {
  greedy: {
    title: "Trying only the largest square",
    why: "Taking as much as possible feels strong, but the winning move may be a small one.",
  },
  "only-one": {
    title: "Trying only 1",
    why: "With one move allowed, the table just alternates. Every square up to i needs its try.",
  },
  "no-break": {
    title: "Overwriting dp[i], with no break",
    why: "Each try wipes out the one before it, so only the largest square counts. One flip must be final.",
  },
  "strict-bound": {
    title: "Looping while j*j < i",
    why: "This leaves out taking the whole pile, which is the move that wins on a perfect square.",
  },
  "short-range": {
    title: "Stopping before √i",
    why: "A range excludes its end, so range(1, int(sqrt(i))) never tries the largest square.",
  },
  "zero-take": {
    title: "Starting at j = 0",
    why: "Taking nothing is not a move. Here dp[i] reads its own empty cell, sees a loss and flips.",
  },
  "right-to-left": {
    title: "Filling from right to left",
    why: "Each cell reads smaller piles that are not filled in yet, and takes their default for a loss.",
  },
  "base-case": {
    title: "A wrong base case",
    why: "With no stones the player to move has lost. Calling that a win solves the misère game instead.",
  },
  "dropped-not": {
    title: "Dropping the “not”",
    why: "dp is about the player to move, not about Alice. After a move that is the opponent, who should get a loss.",
  },
  "cooperative-bob": {
    title: "A Bob who cooperates",
    why: "This asks whether some reply lets Alice win. Bob plays to win too, so she must beat every reply.",
  },
  "squares-only": {
    title: "“Alice wins only on squares”",
    why: "A perfect square wins at once, but many other piles win in several moves.",
  },
  "mod-5": {
    title: "“Losses are 0 or 2 mod 5”",
    why: "The pattern holds just long enough to pass a few hand-made tests.",
  },
  "turnless-memo": {
    title: "A memo that ignores whose turn it is",
    why: "“Alice wins” depends on the pile and on the turn, but the key is the pile alone. Ask whether the player to move wins, and the turn drops out.",
  },
  "all-for-any": {
    title: "“All” in place of “any”",
    why: "This asks that every take leave a losing pile. You choose your take, so one is enough.",
  },
  "root-take": {
    title: "Subtracting the root",
    why: "The loop counts roots, but a move takes a square: take j*j stones, not j.",
  },
  "fewest-squares": {
    title: "The parity of the fewest squares",
    why: "This assumes that both players hurry to the end. The one who would lose that race takes another road.",
  },
  "preset-one": {
    title: "Looping while j*j < i, with dp[1] preset",
    why: "Presetting dp[1] hides the bug at 1. Every larger square still misses its win: taking the whole pile.",
  },
  "short-list": {
    title: "A list of squares that stops short",
    why: "Small piles pass, but some larger ones win only by a large take. Every square up to i needs its try.",
  },
  "missing-return": {
    title: "A missing “return False”",
    why: "When no take wins, the function runs off its end, and its answer is None or undefined.",
  },
  "short-table": {
    title: "A table of size n",
    why: "Piles run from 0 to n, which takes n + 1 cells.",
  },
  "no-memo": {
    title: "Recursion without a memo",
    why: "The answers are right, but the same piles are solved again and again.",
  },
  "deep-memo": {
    title: "A memo that recurses too deep",
    why: "The memo saves time but not stack: taking 1 each time goes all the way down before anything returns.",
  },
});
