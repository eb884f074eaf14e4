import { expect, test } from "vitest";
import { WidgetError } from "../../web/model/widget-error.js";
import { readPile } from "../../web/model/read-pile.js";
import { Typing } from "../../web/model/typing.js";

/** Types each text in turn into a field for piles up to 999. "⏎" is Enter. */
function typed(start, texts) {
  const typing = new Typing(() => undefined);
  let value = start;
  const read = (text) => {
    if (readPile(text) > 999) throw new WidgetError("too-large", () => "Too large.");
    return readPile(text);
  };
  for (const text of texts) {
    if (text === "⏎") typing.leave();
    else typing.type({ name: "n", value, read, use: (pile) => (value = pile) }, text);
  }
  const draft = typing.draftOf("n");
  return [value, draft?.text, draft?.error?.code];
}

test.each([
  ["each good keystroke counts", 8, ["5", "50"], [50, "50", undefined]],
  ["the way to a refusal does not", 8, ["5", "50", "500", "5000"], [8, "5000", "too-large"]],
  ["nor the way to an empty field", 120, ["12", "1", ""], [120, "", "invalid-pile"]],
  ["a slip can be taken back", 8, ["1", "12", "12x", "12"], [12, "12", undefined]],
  ["a value that is then deleted was meant", 8, ["1", "12", "1", ""], [12, "", "invalid-pile"]],
  ["so was one that is replaced", 8, ["9", "-3"], [9, "-3", "invalid-pile"]],
  ["and one that was entered", 8, ["5", "50", "⏎", "50x"], [50, "50x", "invalid-pile"]],
  ["an empty field that is left shows its value", 12, ["1", "", "⏎"], [12, undefined, undefined]],
])("%s", (_, start, texts, expected) => {
  expect(typed(start, texts)).toEqual(expected);
});

test("another action ends a refusal, but keeps text that waits for Enter", () => {
  const typing = new Typing(() => undefined);
  typing.note("take", "4");
  typing.moveOn();
  expect(typing.draftOf("take").text).toBe("4");
  typing.submit({ name: "take", read: readPile }, "x");
  expect(typing.draftOf("take").error.message).toContain("not a number");
  typing.moveOn();
  expect(typing.draftOf("take")).toBeUndefined();
});
