import type { Judge } from "../../games/judge.js";
import type { EventDetails, Input, Outcome } from "../../model/events.js";
import type { Checked } from "./test-run.js";

type Detail = EventDetails["stone-game-checked"];

/** The line at fault: that of an error, or the first that a repair changes. */
export const faultyLine = ({ search, line }: Checked): number | undefined =>
  search?.repair?.lines[0] ?? line;

/** The detail of `stone-game-checked`. `isCode` says whether code was checked, and not output. */
export function detailOf(result: Checked, outcome: Outcome, judge: Judge, isCode: boolean): Detail {
  const { answers = [], belongsTo, search } = result;
  const input = result.input ? (judge.settingsFor(result.input) as Input) : null;
  const changes = search?.changes ?? [];
  return {
    outcome,
    n: input?.n ?? null,
    input,
    line: faultyLine(result) ?? null,
    repair: (changes.length === 1 ? changes[0]?.after : undefined) ?? null,
    source: result.isReport ? "report" : isCode ? "code" : "output",
    tested: answers.length,
    ...(belongsTo && { belongsTo }),
  };
}
