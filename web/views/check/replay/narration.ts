// A step, or the fault, in words.
import type { StepEvent, Value } from "../../../runner/recording.js";
import { sentences } from "../../../text/format.js";
import type { Fault } from "./blame.js";
import type { History } from "./history.js";
import type { Rules } from "./meaning.js";
import { entryName, type Sheet } from "./sheets.js";
import { text } from "./text.js";

/** A value as the learner's language writes it. */
export type Spell = (value: Value) => string;

/** One line can hold any number of events, and the last ones decide. */
const mostEvents = 3;
/** Of the piles that were looked at. */
const mostNames = 4;

function describeEvent(event: StepEvent, history: History, spell: Spell): string {
  switch (event.type) {
    case "table":
      return text.step.table({ name: event.name });
    case "call":
      return text.step.call({ name: `${event.name}(${event.key})` });
    case "cached":
      return text.step.cached({ name: `${event.name}(${event.key})`, value: spell(event.value) });
    case "return":
      return text.step.return({ value: spell(event.value) });
    case "break":
      return text.step.break;
  }
  const { type, key, value } = event;
  const table = history.tables.get(event.table);
  if (!table || event.initial) return "";
  if (table.kind !== "set")
    return text.step[type]({ name: entryName(table, key), value: spell(value) });
  return text.step[type === "write" ? "add" : value ? "found" : "notFound"]({
    key,
    name: table.name,
  });
}

export function describeStep(history: History, step: number, spell: Spell): string {
  const events = history.steps[step]?.events.slice(-mostEvents) ?? [];
  return sentences(
    text.step.line({ line: history.lineAt(step) }),
    ...events.map((event) => describeEvent(event, history, spell)),
  );
}

/** What the code did, and then what is true of the pile. */
export function describeFault(
  fault: Fault,
  sheet: Sheet,
  rules: Rules,
): [did: string, truth: string] {
  const { cause, pile, line = 0, other = pile, looked, take } = fault;
  const nameOf = (key: number): string => sheet.nameOf(String(key));
  const isUntried = ["left-loop", "loop-ended", "skipped-take", "never-tried"].includes(cause);
  const names = looked.map(nameOf);
  const isListed = isUntried && !fault.isPushed && names.length <= mostNames;
  const did = sentences(
    isListed && (names.length > 0 ? text.looked({ pile, names }) : text.lookedAtNothing({ pile })),
    text.causes[cause]({ pile, line, other, name: nameOf(other) }),
  );
  if (take !== undefined)
    return [
      did,
      text.truth[isUntried && !fault.isPushed ? "untried" : "win"]({
        pile,
        take,
        left: pile - take,
      }),
    ];
  const isStuck = rules.moves(pile).length === 0;
  return [
    did,
    text.truth[isStuck ? (rules.wins(pile) ? "stuckWin" : "stuckLoss") : "loss"]({ pile }),
  ];
}
