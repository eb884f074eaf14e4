// The places where a recording shows values by key: its tables, and its recursive functions.
import type { Value } from "../sandbox/recording.js";
import type { History, Table } from "./history.js";

/** One entry with its value at one step. */
export interface Use {
  key: string;
  value: Value;
  step: number;
  /** Whether the step gave it that value. Otherwise it read it. */
  isUpdate: boolean;
}

export interface Store {
  name: string;
  /** Unset for a function. */
  table?: Table;
  /** In the order of their steps. Of several updates of one entry in a row, only the last. */
  uses: Use[];
  /** Its entries when the recording ends. */
  entries: Map<string, Value>;
}

export interface WrongUse extends Use {
  store: Store;
}

function tableStore(history: History, table: Table): Store {
  const writes = table.writes.filter(({ initial }) => !initial);
  const updates = writes.filter(({ key }, at) => writes[at + 1]?.key !== key);
  // An entry that is being worked out, such as a running maximum, is also read on the way.
  const isUnderWay = (key: string, step: number): boolean =>
    writes.find((write) => write.step >= step)?.key === key;
  const uses = [
    ...table.reads
      .filter(({ key, step }) => !isUnderWay(key, step))
      .map((read) => ({ ...read, isUpdate: false })),
    ...updates.map((write) => ({ ...write, isUpdate: true })),
  ].sort((one, other) => one.step - other.step);
  return { name: table.name, table, uses, entries: history.entriesAt(table, history.steps.length) };
}

function functionStore({ calls }: History, name: string): Store {
  const uses = calls
    .flatMap((call) =>
      call.name === name && call.result
        ? { ...call.result, key: call.key, isUpdate: call.number !== undefined }
        : [],
    )
    .sort((one, other) => one.step - other.step);
  return { name, uses, entries: new Map(uses.map(({ key, value }) => [key, value])) };
}

/** Each kind is in the order in which it first appears. */
export function storesOf(history: History): Store[] {
  const recursive = history.calls.filter((call) => call.recursive).map(({ name }) => name);
  return [
    ...Array.from(history.tables.values(), (table) => tableStore(history, table)),
    ...Array.from(new Set(recursive), (name) => functionStore(history, name)),
  ];
}
