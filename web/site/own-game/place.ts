// Where the reader was in their game, so that Run after a reload takes them back there.
import { fieldsOf } from "../../model/saved-state.js";
import { work } from "../saved/work.js";
import type { RuleRun } from "./rule-run.js";

const key = "own-game place";

/** Only the page's first run resumes. A later one follows an edit, whose table the reader wants to see. */
let left = fieldsOf(work.read(key));

/** Tells one game from another, well enough that a position of one is a position of the other. */
const gameOf = ({ widget, state }: RuleRun): string =>
  JSON.stringify(state.kind === "solved" && [widget?.game, state.rule.header.start]);

export function keepPlace(run: RuleRun): void {
  const { position, view } = run.widget ?? {};
  work.write(key, { game: gameOf(run), position, view });
}

/** Puts a run that has just been solved at its earlier position, and returns the tab to open. */
export function resumePlace(run: RuleRun): string {
  const { game, position, view } = left;
  left = {};
  if (!run.widget || game !== gameOf(run) || typeof position !== "string") return "table";
  run.widget.position = position;
  return view === "play" || view === "check" ? view : "table";
}
