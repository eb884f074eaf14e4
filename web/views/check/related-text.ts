// What the check view says about the similar problems.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("related-check", {
  wrong: "It is wrong for {input}.",
  answers: "It gives {given}, and the answer is {answer}.",

  tried: "The inputs run from the smallest to the judge’s largest.",
  promises:
    "As on the judge, every row had an even count of piles and an odd sum, where the answer is always true.",
  failed: "It fails before the first input.",
  failedAt: "It fails with an error for {input}.",
  timeUp: "The limit of {seconds} seconds ran out for {input}.",
  memo: "Check that each state is solved only once, and that every loop ends.",
  maybeSlow:
    "Only the largest inputs were left. This device may be slower than the judge, but check that each state is solved only once.",
  readAsReport: "Read as the judge’s report.",
  pasteCode: "Paste the code itself, to try it on many inputs.",
  useReport: "Run it on the judge, and paste the report here.",
  partOfOutput:
    "Paste all that the test program prints, from its first line, on this problem’s page.",
  forms: "For this problem, paste your code, the judge’s report, or what our test program prints.",
});
