import type { Attributes } from "./address.js";

export interface Example {
  name: string;
  attributes: Attributes;
}

const bare = "input controls code";

/** What a tutorial most often needs, each as one tag. The examples page and the builder list them. */
export const examples: Example[] = [
  { name: "Example 1: one stone", attributes: { n: "1", hide: bare } },
  { name: "Example 2: two stones", attributes: { n: "2", hide: bare } },
  { name: "Example 3: four stones", attributes: { n: "4", hide: bare } },
  {
    name: "The dry-run rows for 0 to 7",
    attributes: { n: "7", layout: "rows", labels: "booleans", hide: "input verdict controls code" },
  },
  {
    name: "A looping dry run of pile 7",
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
    name: "The plain recursion tree",
    attributes: { n: "7", view: "tree", hide: "input verdict code costs chart" },
  },
  {
    name: "The memoised tree",
    attributes: { n: "7", view: "tree", algorithm: "memo", hide: "input verdict code costs chart" },
  },
  {
    name: "The growth chart",
    attributes: { n: "50", view: "tree", hide: "input verdict calls costs" },
  },
  {
    name: "One mistake: no break",
    attributes: { view: "mistakes", mistake: "no-break", hide: "controls" },
  },
  { name: "A question: who wins with 5?", attributes: { view: "quiz", questions: "5" } },
];
