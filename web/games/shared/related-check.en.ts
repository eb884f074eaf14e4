// What the check says about the inputs of any game.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("related-check", {
  wrong: "It is wrong for {input}.",
  answers: "It gives {given}, and the answer is {answer}.",
  noBetter: "Neither player can do better.",
  example: "For {input}, the answer is {answer}.",
  longRow: "[{start}, …] ({count} values)",
  triedSome: {
    one: "{name} answered for the smallest input.",
    other: "{name} answered for {count} inputs, from the smallest up.",
  },
  failed: "It fails before the first input.",
  failedAt: "It fails with an error for {input}.",
  timeUp: "The limit of {seconds} seconds ran out for {input}.",
  memo: "Check that each state is solved only once, and that every loop ends.",
  pasteCode: "Paste the code itself, to try it on many inputs.",
  useReport: "Run it on the judge, and paste the report here.",
  partOfOutput:
    "Paste all that the test program prints, from its first line, on this problem’s page.",
  forms: "For this problem, paste your code, the judge’s report, or what our test program prints.",
  facts: {
    win: "At {position}, the player to move wins.",
    loss: "At {position}, the player to move loses.",
    lead: "At {position}, the lead of the player to move is {value}.",
    points: "At {position}, the player to move gets {value}.",
    cost: "At {position}, the cost is {value}.",
  },
});
