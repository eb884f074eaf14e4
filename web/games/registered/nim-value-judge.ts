// Lets a guess be a formula for the nim-values. In a sum of games, they are all that there is to guess.
import { excerpt } from "../../text/format.js";
import { describeInput, type Judge, type TestCase } from "../judge.js";
import { text as judgeText } from "../shared/related-check.en.js";
import { text } from "./registered.en.js";

export const nimValueMethod = "nimValue";

/** A call or a definition of that function, and not a variable or the words in a comment. */
const naming = /\bnim_?value\s*(\(|=\s*(function|lambda|[\w(),. ]*=>))/i;

/** `nimValues` are those of `testCases`. */
export function withNimValues(judge: Judge, testCases: TestCase[], nimValues: Uint32Array): Judge {
  const known = new Map(testCases.map((input, at) => [input.join(), nimValues[at]]));
  const nimValueOf = (input: TestCase): number => {
    const value = known.get(input.join());
    if (value === undefined) throw new RangeError("The position is not on the map.");
    return value;
  };
  const ofNimValues: Judge = {
    ...judge,
    answerType: "number",
    methods: [nimValueMethod],
    testSuite: async (method) => ({ ...(await judge.testSuite(method)), method: nimValueMethod }),
    expected: (inputs) => Promise.resolve(inputs).then((all) => all.map(nimValueOf)),
    explainWrong: ({ input, text: given }) =>
      Promise.resolve({
        headline: () => judgeText.wrong({ input: describeInput(judge, input) }),
        advice: () => text.nimValueIs({ given: excerpt(given), value: nimValueOf(input) }),
      }),
  };
  return {
    ...judge,
    forCode: (source) =>
      naming.test(source) && !source.includes(judge.methods[0]) ? ofNimValues : judge,
  };
}
