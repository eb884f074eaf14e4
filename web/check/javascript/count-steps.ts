// Makes a script count its steps, so that a variant that never ends can be stopped.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { applyEdits } from "../repair/edit.js";
import type { Replacement } from "../repair/outline.js";
import { probesName } from "./instrument.js";
import { isFunction, isLoop } from "./tree.js";

/** Calls the function `probesName` in each round of a loop, and in each call. */
export function countSteps(source: string): string {
  const insertions: Replacement[] = [];
  const insert = (at: number, text: string): number =>
    insertions.push({ start: at, end: at, text });
  full(parse(source, { ecmaVersion: "latest", preserveParens: true }), (node) => {
    if (!(isLoop(node) || isFunction(node)) || !("body" in node) || Array.isArray(node.body))
      return;
    const { type, start, end } = node.body;
    if (type === "BlockStatement") insert(start + 1, `${probesName}();`);
    else {
      insert(start, isFunction(node) ? `(${probesName}(),` : `{${probesName}();`);
      insert(end, isFunction(node) ? ")" : "}");
    }
  });
  // Inner nodes were visited first, and their closing text must come first.
  return applyEdits(source, insertions.toReversed());
}
