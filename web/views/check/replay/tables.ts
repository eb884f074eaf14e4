// What the replay draws as cells: the learner's tables, and the results of each recursive function.
import type { Value } from "../../../check/sandbox/recording.js";
import type { Call, History, Table } from "../../../check/replay/history.js";
import type { Store } from "../../../check/replay/stores.js";

export interface Touch {
  type: "read" | "write" | "call";
  key: string;
}

export interface RecordedTable {
  name: string;
  isFunction: boolean;
  /** Every key that it ever has, so that its cells hold still. */
  keys: string[];
  /** Whether the keys are a row and a column. */
  isGrid: boolean;
  /** An entry as the code would write it, such as `dp[2][3]` or `wins(4)`. */
  nameOf(key: string): string;
  valuesAt(step: number): Map<string, Value>;
  /** All that happens to its entries, in order. */
  touches: (Touch & { step: number })[];
}

const mostTables = 3;
/** Of a longer list, the end that is never used is left out. */
const longestWholeList = 16;

const inOrder = (keys: string[]): string[] =>
  [...new Set(keys)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

export function entryName({ name, kind }: Table, key: string): string {
  if (kind === "set") return `${name}{${key}}`;
  return `${name}[${kind === "list" ? key.replaceAll(",", "][") : key}]`;
}

/** A name may stand for a new table in each call. The latest is the one shown. */
function ofTables(history: History, tables: [Table, ...Table[]]): RecordedTable {
  const [first] = tables;
  const touches = tables
    .flatMap(({ reads, writes }) => [
      ...reads.map(({ step, key }) => ({ type: "read" as const, step, key })),
      ...writes.flatMap(({ step, key, initial }) =>
        initial ? [] : { type: "write" as const, step, key },
      ),
    ])
    .sort((a, b) => a.step - b.step);
  let keys = inOrder(tables.flatMap(({ writes }) => writes.map(({ key }) => key)));
  const isGrid =
    first.kind === "list" && keys.length > 0 && keys.every((key) => /^\d\d?,\d\d?$/.test(key));
  if (first.kind === "list" && !isGrid) {
    const used = new Set(touches.map(({ key }) => key));
    keys = keys.slice(
      0,
      Math.max(longestWholeList, keys.findLastIndex((key) => used.has(key)) + 1),
    );
  }
  return {
    name: first.name,
    isFunction: false,
    keys,
    isGrid,
    touches,
    nameOf: (key) => entryName(first, key),
    valuesAt: (step) =>
      history.entriesAt(tables.findLast(({ made }) => made <= step) ?? first, step),
  };
}

function ofFunction(name: string, calls: Call[]): RecordedTable {
  return {
    name,
    isFunction: true,
    keys: inOrder(calls.map(({ key }) => key)),
    isGrid: false,
    touches: calls
      .flatMap(({ key, start, number, result }): RecordedTable["touches"] => [
        { type: number === undefined ? "read" : "call", key, step: start },
        ...(result && number !== undefined
          ? [{ type: "write" as const, key, step: result.step }]
          : []),
      ])
      .sort((a, b) => a.step - b.step),
    nameOf: (key) => `${name}(${key})`,
    valuesAt: (step) =>
      new Map(
        calls.flatMap(({ key, result }) =>
          result && result.step <= step ? [[key, result.value]] : [],
        ),
      ),
  };
}

function byName<Item extends { name: string }>(items: Item[]): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(item.name);
    if (group) group.push(item);
    else groups.set(item.name, [item]);
  }
  return [...groups.values()];
}

/** The tables to draw: `first`, which has the wrong entry, and then those that are used most. */
export function tablesOf(history: History, first: Store | undefined): RecordedTable[] {
  const isFirst = (table: RecordedTable): number => Number(shows(table, first));
  return [
    ...byName([...history.tables.values()]).map((tables) => ofTables(history, tables)),
    ...byName(history.calls.filter(({ recursive }) => recursive)).map((calls) =>
      ofFunction(calls[0].name, calls),
    ),
  ]
    .filter(({ keys }) => keys.length > 0)
    .sort((a, b) => isFirst(b) - isFirst(a) || b.touches.length - a.touches.length)
    .slice(0, mostTables);
}

export const shows = ({ name, isFunction }: RecordedTable, store: Store | undefined): boolean =>
  name === store?.name && isFunction === !store.table;
