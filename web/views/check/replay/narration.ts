// One step of a recording, in words.
import type { StepEvent, Value } from "../../../check/sandbox/recording.js";
import { sentences } from "../../../text/format.js";
import type { History } from "../../../check/replay/history.js";
import { wordsIn } from "../../../check/source/entry.js";
import { entryName } from "./tables.js";
import { text } from "./replay.en.js";

/** A value as the learner's language writes it. */
export type Spell = (value: Value) => string;

/** One line can hold any number of events, and the last ones decide. */
const mostEvents = 3;

/** Such as `wins(3, True)`. */
export const callName = (name: string, key: string, spell: Spell): string =>
  `${name}(${key.replace(/\b(true|false)\b/g, (word) => spell(word === "true")).replaceAll(",", ", ")})`;

function describeEvent(event: StepEvent, history: History, spell: Spell): string {
  switch (event.type) {
    case "table":
      return text.step.table({ name: event.name });
    case "call":
      return text.step.call({ name: callName(event.name, event.key, spell) });
    case "cached":
      return text.step.cached({
        name: callName(event.name, event.key, spell),
        value: spell(event.value),
      });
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
  const changes = next.variables.filter(
    ([name, value]) =>
      next.call === own.call &&
      value !== history.variableAt(step, name) &&
      wordsIn(code).includes(wordsIn(name).at(-1) ?? ""),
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
