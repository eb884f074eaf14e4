// A step, or the fault, in words.
import type { StepEvent, Value } from "../../../check/sandbox/recording.js";
import { sentences } from "../../../text/format.js";
import type { Fault } from "../../../check/replay/blame.js";
import type { History } from "../../../check/replay/history.js";
import type { Rules } from "../../../check/replay/meaning.js";
import { entryName, type Sheet } from "./sheets.js";
import { assigns, mentions } from "../../../check/replay/source-text.js";
import { text } from "./replay.en.js";
import type { ValueFault } from "../../../check/replay/value-blame.js";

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

/** For a step that touches no table: the variables that it sets, or else where it leads. */
function describeQuietStep(history: History, step: number, code: string, spell: Spell): string {
  const [own, next] = [history.steps[step], history.steps[step + 1]];
  if (!own || !next) return text.step.last;
  const isLoop = history.loops.some(([first]) => first === own.line);
  const changes = next.variables.filter(
    ([name, value]) =>
      next.call === own.call &&
      value !== history.variableAt(step, name) &&
      (isLoop ? mentions : assigns)(code, name),
  );
  return changes.length === 0
    ? text.step.next({ line: next.line })
    : sentences(
        ...changes
          .slice(-mostEvents)
          .map(([name, value]) => text.step.write({ name, value: spell(value) })),
      );
}

/** `lines` are those of the code. */
export function describeStep(
  history: History,
  step: number,
  lines: string[],
  spell: Spell,
): string {
  const line = history.lineAt(step);
  const said = (history.steps[step]?.events ?? [])
    .map((event) => describeEvent(event, history, spell))
    .filter((sentence, at, all) => sentence && all.lastIndexOf(sentence) === at);
  return sentences(
    text.step.line({ line }),
    ...said.slice(-mostEvents),
    said.length === 0 && describeQuietStep(history, step, lines[line - 1] ?? "", spell),
  );
}

function truthOf({ cause, right, scoring }: ValueFault): keyof typeof text.values.truth {
  const isBase = right.next.length === 0;
  if (cause === "wrong-return") return "start";
  if (scoring === "winLoss") return isBase ? "stuck" : right.value ? "win" : "loss";
  return isBase ? "base" : scoring === "lead" ? "lead" : "best";
}

/** What the code did, and then what the entry should be. */
export function describeValueFault(
  fault: ValueFault,
  history: History,
  sheet: Sheet,
  spell: Spell,
): [did: string, truth: string] {
  const { cause, key, value, line = 0, other, right, scoring } = fault;
  const name = sheet.nameOf(key);
  const table = history.tables.get(other?.table ?? -1);
  const otherKey = other?.key ?? "";
  return [
    text.values.causes[cause]({
      name,
      line,
      value: spell(value),
      other: table ? entryName(table, otherKey) : sheet.nameOf(otherKey),
    }),
    text.values.truth[truthOf(fault)]({
      name,
      value: spell(scoring === "winLoss" ? right.value === 1 : right.value),
      move: right.bestMove?.() ?? "",
    }),
  ];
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
