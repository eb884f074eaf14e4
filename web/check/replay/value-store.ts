// Finds the table or the recursive function that the answer was taken from, in a game of cpp/related.
// The answer must come from one of its entries, and from nothing else. Otherwise there is none.
import { range } from "../../model/numbers.js";
import { isWithin, type Access, type History, type Table } from "./history.js";
import {
  fillsTable,
  isPrint,
  mentions,
  reusesEntries,
  tracksTurns,
  usesOnly,
} from "./source-text.js";

/** A read or a call. */
export type Use = Pick<Access, "step" | "key" | "value">;

/** An entry that the code went on to use. Its step gave it its value, or else first used it. */
export interface UsedEntry extends Use {
  /** False if it still has the value that the table was made with. */
  isSet: boolean;
  /** The steps that worked it out, and the other entries that they used. */
  work: number[];
  lookUps: Use[];
}

export interface ValueStore {
  name: string;
  /** Unset for a function. */
  table?: Table;
  /** In the order of their steps. */
  entries: UsedEntry[];
  /** The entry that the answer was taken from. */
  result: Use;
}

const lineOf = (history: History, lines: string[], step: number): string =>
  lines[history.lineAt(step) - 1] ?? "";

/** The steps of the judge's own call from `first` on, but for those that only print. */
const endingFrom = (history: History, lines: string[], first: number): number[] =>
  range(first, history.steps.length - 1).filter(
    (step) =>
      history.steps[step]?.call === history.steps.at(-1)?.call &&
      !isPrint(lineOf(history, lines, step)),
  );

function functionStore(history: History, lines: string[]): ValueStore | undefined {
  const calls = history.calls.filter(({ recursive }) => recursive);
  const [root] = calls;
  if (!root?.result || calls.some(({ name }) => name !== root.name)) return undefined;
  const { name, key, caller } = root;
  if (calls.some((call) => call.caller === caller && call.key !== key)) return undefined;
  // The judge's function may itself be the one that recurses.
  if (root.result.step < history.steps.length - 1) {
    const ending = endingFrom(history, lines, root.start - 1);
    const text = ending.map((step) => lineOf(history, lines, step));
    if (caller !== history.steps.at(-1)?.call || !usesOnly(text, name)) return undefined;
  }
  const entries = calls.flatMap(({ key, number, start, result }): UsedEntry[] => {
    if (!result || number === undefined) return [];
    const work = range(start, result.step).filter((step) => history.steps[step]?.call === number);
    const lookUps = calls
      .filter((call) => call.caller === number)
      .map((call) => ({
        // The call's own first step is not one of its caller's.
        step: work.findLast((step) => step <= call.start) ?? start,
        key: call.key,
        value: call.result?.value ?? "",
      }));
    return [{ ...result, key, isSet: true, work, lookUps }];
  });
  return {
    name,
    entries: entries.sort((a, b) => a.step - b.step),
    result: { ...root.result, key },
  };
}

function usedEntry(history: History, { reads, writes }: Table, key: string): UsedEntry | undefined {
  const sets = writes.filter(({ initial }) => !initial);
  const set = sets.findLast((write) => write.key === key);
  const use = reads.find((read) => read.key === key && read.step > (set?.step ?? -1));
  if (!use || !set) return use && { ...use, isSet: false, work: [], lookUps: [] };
  // Its work began with this round of the outer loop, or after the entry before it was set.
  const [head] = history.loops.find((loop) => isWithin(history.lineAt(set.step), loop)) ?? [];
  const round = history.steps.findLastIndex(({ line }, step) => line === head && step <= set.step);
  const before = sets.findLast((write) => write.key !== key && write.step < set.step)?.step ?? -1;
  const work = range(Math.max(round < 0 ? set.step : round, before + 1), set.step);
  const lookUps = reads.filter((read) => read.key !== key && work.includes(read.step));
  return { key, step: set.step, value: use.value, isSet: true, work, lookUps };
}

function tableStore(history: History, lines: string[]): ValueStore | undefined {
  const isInLoop = (step: number): boolean =>
    history.loops.some((loop) => isWithin(history.lineAt(step), loop));
  const lastWork = history.steps.findLastIndex(
    ({ events }, step) =>
      isInLoop(step) || events.some(({ type }) => type === "write" || type === "table"),
  );
  const ending = endingFrom(history, lines, lastWork + 1);
  const tables = [...history.tables.values()];
  const reads = tables.flatMap((table) => table.reads).filter(({ step }) => ending.includes(step));
  const [result] = reads;
  const table = result && history.tables.get(result.table);
  if (!table || table.kind === "set" || reads.some(({ key }) => key !== result.key))
    return undefined;
  const { name, writes } = table;
  const textOf = (step: number): string => lineOf(history, lines, step);
  const isPlain =
    usesOnly(ending.map(textOf), name) &&
    !mentions(textOf(history.calls[0]?.start ?? 0), name) &&
    tables.every((other) => other === table || other.name !== name) &&
    lines.some((line) => fillsTable(line, name)) &&
    !reusesEntries(lines, name) &&
    writes.every(
      ({ initial, step }) => initial === true || !isInLoop(step) || fillsTable(textOf(step), name),
    );
  if (!isPlain) return undefined;
  // One line may both read an entry that was never set, and set another from it.
  const entries = [...new Set(table.reads.map(({ key }) => key))]
    .flatMap((key) => usedEntry(history, table, key) ?? [])
    .sort((a, b) => a.step - b.step || Number(a.isSet) - Number(b.isSet));
  return { name, table, entries, result };
}

/** `lines` are bare: see `bareLine`. */
export function findValueStore(history: History, lines: string[]): ValueStore | undefined {
  if (history.recording.answer === undefined || tracksTurns(lines)) return undefined;
  return history.calls.some(({ recursive }) => recursive)
    ? functionStore(history, lines)
    : tableStore(history, lines);
}
