// What the replay draws as cells: the learner's tables, and the results of each recursive function.
import type { Value } from "../../../check/sandbox/recording.js";
import type { Call, History, Table } from "../../../check/replay/history.js";
import type { Meaning } from "../../../check/replay/meaning.js";
import type { ValueStore } from "../../../check/replay/value-store.js";

export interface Touch {
  type: "read" | "write" | "call";
  key: string;
}

export interface Sheet {
  name: string;
  isFunction: boolean;
  /** Whether it is the one that holds a win or a loss for each pile. */
  hasMeaning: boolean;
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

const mostSheets = 3;
/** Of a longer list, the end that is never used is left out. */
const longestWholeList = 16;

const inOrder = (keys: string[]): string[] =>
  [...new Set(keys)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

const pilesUpTo = (last: number): string[] =>
  Array.from({ length: last + 1 }, (_, at) => String(at));

export function entryName({ name, kind }: Table, key: string): string {
  if (kind === "set") return `${name}{${key}}`;
  return `${name}[${kind === "list" ? key.replaceAll(",", "][") : key}]`;
}

/** A name may stand for a new table in each call. The latest is the one shown. */
function tableSheet(history: History, tables: [Table, ...Table[]], lastPile?: number): Sheet {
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
  if (lastPile !== undefined) keys = pilesUpTo(lastPile);
  else if (first.kind === "list" && !isGrid) {
    const used = new Set(touches.map(({ key }) => key));
    keys = keys.slice(
      0,
      Math.max(longestWholeList, keys.findLastIndex((key) => used.has(key)) + 1),
    );
  }
  return {
    name: first.name,
    isFunction: false,
    hasMeaning: lastPile !== undefined,
    keys,
    isGrid,
    touches,
    nameOf: (key) => entryName(first, key),
    valuesAt: (step) =>
      history.entriesAt(tables.findLast(({ made }) => made <= step) ?? first, step),
  };
}

function functionSheet(name: string, calls: Call[], lastPile?: number): Sheet {
  return {
    name,
    isFunction: true,
    hasMeaning: lastPile !== undefined,
    keys: lastPile === undefined ? inOrder(calls.map(({ key }) => key)) : pilesUpTo(lastPile),
    isGrid: false,
    touches: calls
      .flatMap(({ key, start, number, result }): Sheet["touches"] => [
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

/** The busiest few, after the one that has a meaning or is `blamed`. The former runs up to `pile`. */
export function sheetsOf(
  history: History,
  meaning: Meaning | undefined,
  pile: number,
  blamed?: ValueStore,
): Sheet[] {
  const leads = ({ hasMeaning, name, isFunction }: Sheet): boolean =>
    hasMeaning || (name === blamed?.name && isFunction === !blamed.table);
  const lastPile = (name: string, isTable: boolean): number | undefined =>
    meaning?.name === name && "table" in meaning === isTable ? pile : undefined;
  const sheets = [
    ...byName([...history.tables.values()]).map((tables) =>
      tableSheet(history, tables, lastPile(tables[0].name, true)),
    ),
    ...byName(history.calls.filter(({ recursive }) => recursive)).map((calls) =>
      functionSheet(calls[0].name, calls, lastPile(calls[0].name, false)),
    ),
  ];
  return sheets
    .filter(({ keys }) => keys.length > 0)
    .sort((a, b) => Number(leads(b)) - Number(leads(a)) || b.touches.length - a.touches.length)
    .slice(0, mostSheets);
}
