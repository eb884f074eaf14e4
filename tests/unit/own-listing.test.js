import { expect, test } from "vitest";
import { ownListing } from "../../web/model/listing.js";

test.each([
  ["go(); // @loop", "go();", "loop"],
  ["go(); // try every square @loop", "go(); // try every square", "loop"],
  ["go()  # 尝试每个平方数@loop", "go()  # 尝试每个平方数", "loop"],
  ["go() ## @Try, @FLIP ", "go()", "try flip"],
  ["go(); /* a win @flip */", "go(); /* a win */", "flip"],
  ["go(); /** @flip */", "go();", "flip"],
  ["(go) ;; @init", "(go)", "init"],
  ["go(); @init", "go();", "init"],
  ["i--; -- see @param @return", "i--; -- see @param", "return"],
])("%s is shown as %s", (row, code, tag) => {
  expect(ownListing(`\n    ${row}\n`)).toEqual([{ code, tag }]);
});

test.each(["@call", "c = a @left", "// @return the winner", "# @loops", 'say("# @loop")'])(
  "%s has no tag",
  (row) => expect(ownListing(row)).toBeUndefined(),
);
