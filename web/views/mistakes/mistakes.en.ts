import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("mistakes", {
  mistake: "Mistake",
  more: "More",
  classicOnly:
    "These mistakes are about the classic game: squares, and the last move wins. Other rules are ignored here.",
  fails: {
    asWin: "It first fails at n = {n}, which it calls a win. The right table disagrees.",
    asLoss: "It first fails at n = {n}, which it calls a loss. The right table disagrees.",
    neither:
      "It first fails at n = {n}, where it returns nothing. In C++ that is undefined behaviour, and Java will not compile it.",
  },
  faultyTable: "Its table, with a dot on each wrong cell",
  rightTable: "The right table",
  overrun:
    "Already at n = 1 it reaches for dp[{index}] in a table of 1 cell. Python and Java raise an index error; C++ and JavaScript may hide it.",
  calls: "At n = {n} it makes {calls} calls, so it runs out of time long before {limit}.",
  depth:
    "At n = {n} the stack is {depth} calls deep. Python's default limit is 1,000, and with lru_cache Python 3.11 fails near n = 500; the point varies by version and judge. Fill the table with a loop instead.",
  callColumns: { n: "n", before: "Calls, no memo", after: "Calls, memo" },
  depthColumns: { n: "n", before: "Depth, memo", after: "Depth, table" },
  wayBack: "Back to the mistakes",
  check: "Check my code",
  fix: "The fix: take out each line marked −, and put in each marked +.",
});
