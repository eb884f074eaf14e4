// Where the reader was in their game, so that Run after a reload takes them back there.
import { fieldsOf } from "../../model/saved-state.js";
import { work } from "../saved/work.js";
import type { RuleRun } from "./rule-run.js";

const key = "own-game place";

export interface Place {
  position?: string | undefined;
  view?: string | undefined;
}

/** Only the page's first run resumes. A later one follows an edit, whose start the reader wants to see. */
let left = fieldsOf(work.read(key));

/** Tells one game from another, well enough that a position of one is a position of the other. */
const gameOf = ({ widget, state }: RuleRun): string =>
  JSON.stringify(state.kind === "solved" && [widget?.game, state.rule.header.start]);

export function keepPlace(run: RuleRun): void {
  const { position, view } = run.widget ?? {};
  work.write(key, { game: gameOf(run), position, view });
}

/** For a run that has just been solved. Empty if the reader was last in another game. */
export function earlierPlace(run: RuleRun): Place {
  const { game, position, view } = left;
  left = {};
  // An example is the same game, even if an earlier release started it elsewhere.
  const isSame = run.title
    ? String(game).startsWith(`[${JSON.stringify(run.widget?.game)},`)
    : game === gameOf(run);
  return isSame && typeof position === "string" ? { position, view: String(view) } : {};
}
