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

  found: {
    wrote: "Line {line} sets {name} to {value}.",
    read: "When line {line} reads {name}, it is {value}.",
    left: "At the end, {name} is {value}.",
    returned: "At line {line}, {name} returns {value}.",
    answer: "The answer is {value}.",
    withChange: "With the change, it is {value}.",
  },
  toFault: "Go to the mistake",

  notes: {
    cut: "The recording is cut after {count} steps.",
    unclear: "We cannot tell which line is at fault. Step back from the answer.",
    elsewhere:
      "We cannot tell which line is at fault: the cause may lie elsewhere. Step back to see how the value came about.",
    rightAlone:
      "Run alone, this call gives the right answer. Something is left over from earlier calls: look at globals, class attributes and default arguments.",
  },
});
