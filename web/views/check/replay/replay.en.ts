import { catalogue } from "../../../text/catalogue.js";

export const text = catalogue("replay", {
  title: "Your code on {input}",
  open: "Watch it run on {input}",
  code: "Your code, around the running line",
  table: "Your table “{name}”",
  results: "What your {name}() returned",
  cell: "{name}: {value}",
  emptyCell: "{name}: no value",
  arcs: { read: "read", write: "write", call: "call" },

  step: {
    line: "Line {line}.",
    table: "It makes {name}.",
    read: "It reads {name}: {value}.",
    write: "It sets {name} to {value}.",
    found: "{key} is in {name}.",
    notFound: "{key} is not in {name}.",
    add: "It adds {key} to {name}.",
    call: "{name} is called.",
    cached: "The cache answers {name}: {value}.",
    return: "It returns {value}.",
    break: "It leaves the loop.",
    next: "It goes on to line {line}.",
    last: "It gets no further.",
  },

  looked: "For pile {pile} your code looked only at {names}.",
  lookedAtNothing: "For pile {pile} your code looked at no other pile.",
  causes: {
    "left-loop": "It left the loop at line {line}.",
    "loop-ended": "The loop at line {line} then ended.",
    "skipped-take": "Line {line} passed over a take.",
    "never-tried": "Line {line} then settled the pile.",
    "never-reached": "The loop over the piles stopped at line {line}, and never did pile {other}.",
    "read-early": "For pile {pile}, line {line} read {name} before it was filled.",
    "no-such-take": "For pile {pile}, line {line} used {name}, but no take leaves {other}.",
    "ignored-loss":
      "Line {line} found that {name} is a loss, yet pile {pile} did not become a win.",
    overwritten: "Pile {pile} had the right value, and line {line} overwrote it.",
    "wrong-start": "Line {line} gave {name} the wrong value to start with.",
    "wrong-value": "Line {line} gave pile {pile} the wrong value.",
    "no-value": "{name} gave no value.",
    "wrong-memo": "Line {line} stored the wrong value for pile {pile}, which was used later.",
    "wrong-return": "The table is right, but line {line} takes the wrong answer from it.",
  },
  truth: {
    untried: "It never tried taking {take}, which leaves {left}, a loss.",
    win: "Pile {pile} is a win: taking {take} leaves {left}, a loss.",
    loss: "Pile {pile} is a loss: every take leaves a win.",
    stuckWin: "Pile {pile} has no move, so it is a win.",
    stuckLoss: "Pile {pile} has no move, so it is a loss.",
  },
  values: {
    causes: {
      "wrong-value": "Line {line} gave {name} the value {value}.",
      "wrong-start": "Line {line} gave {name} the value {value}, and nothing changed it.",
      "never-set": "No line set {name}, so it was {value} when it was used.",
      "read-early": "{name} became {value}, because line {line} read {other} before it was filled.",
      "no-such-move":
        "{name} became {value}, because line {line} used {other}. No move leads there.",
      "read-outside":
        "{name} became {value}, because line {line} read {other}, which is outside the list.",
      "wrong-return": "The values are right, but line {line} gives the wrong answer from them.",
    },
    truth: {
      lead: "{name} should be {value}: the lead of the player to move, whose best move is “{move}”.",
      best: "{name} should be {value}, and the best move there is “{move}”.",
      base: "{name} should be {value}: it is a base case, with no choice left to make.",
      win: "{name} should be {value}: the player to move wins with “{move}”.",
      loss: "{name} should be {value}: every move from there loses.",
      stuck: "{name} should be {value}: the player to move has no move.",
      start: "The answer follows from {name}, which is {value}.",
    },
  },
  toFault: "Go to the mistake",

  notes: {
    cut: "The recording is cut after {count} steps.",
    unclear: "We cannot tell which line is at fault. Step back from the answer.",
    causeAbove:
      "The marked line is where it shows. The line to change may be above it: check what your loops run over.",
    valueAbove:
      "The marked line is where it shows. The line to change may be above it: step back to see how the value came about.",
    rightAlone:
      "Run alone, this call gives the right answer. Something is left over from earlier calls: look at globals, class attributes and default arguments.",
  },
});
