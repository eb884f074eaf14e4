import type { Attributes } from "../address/address.js";
import { text } from "../builder/builder.en.js";

export interface Example {
  name: string;
  attributes: Attributes;
}

const bare = "input controls code";

/** The figures that tutorials most often need. The examples page and the builder list them. */
export const examples: Example[] = [
  { name: text.examples.one, attributes: { n: "1", hide: bare } },
  { name: text.examples.two, attributes: { n: "2", hide: bare } },
  { name: text.examples.four, attributes: { n: "4", hide: bare } },
  {
    name: text.examples.rows,
    attributes: { n: "7", layout: "rows", labels: "booleans", hide: "input verdict controls code" },
  },
  {
    name: text.examples.loop,
    attributes: {
      n: "7",
      from: "7:1",
      to: "7",
      autoplay: "",
      loop: "",
      speed: "0.5",
      hide: "input verdict code",
    },
  },
  {
    name: text.examples.recursion,
    attributes: { n: "7", view: "tree", hide: "input verdict code costs chart" },
  },
  {
    name: text.examples.memo,
    attributes: { n: "7", view: "tree", algorithm: "memo", hide: "input verdict code costs chart" },
  },
  {
    name: text.examples.growth,
    attributes: { n: "50", view: "tree", hide: "input verdict calls costs" },
  },
  {
    name: text.examples.mistake,
    attributes: { view: "mistakes", mistake: "no-break", hide: "controls" },
  },
  { name: text.examples.question, attributes: { view: "quiz", questions: "5" } },
];
