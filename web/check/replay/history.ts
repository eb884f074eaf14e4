// A recording sorted for looking things up: by call, and by table.
import type { Loop, Recording, Step, StepEvent, TableKind, Value } from "../sandbox/recording.js";

/** A read or a write. Entries that a table is made with count as written, but as `initial`. */
export interface Access {
  step: number;
  table: number;
  key: string;
  value: Value;
  initial?: boolean;
}

export interface Table {
  id: number;
  name: string;
  kind: TableKind;
  /** The step that made it. */
  made: number;
  reads: Access[];
  writes: Access[];
}

export interface Call {
  name: string;
  key: string;
  recursive: boolean;
  /** The number of the call that made it. */
  caller: number;
  /** Unset if a cache answered, so that the function did not run. */
  number?: number;
  start: number;
  /** Unset if it never returned. */
  result?: { step: number; value: Value };
}

export const isWithin = (line: number, [first, last]: Loop): boolean =>
  first <= line && line <= last;

export class History {
  readonly steps: Step[];
  readonly loops: Loop[];
  readonly tables = new Map<number, Table>();
  /** In the order in which they began. */
  readonly calls: Call[] = [];
  readonly #open: Call[] = [];

  constructor(readonly recording: Recording) {
    ({ steps: this.steps, loops: this.loops } = recording);
    this.steps.forEach(({ events }, step) => events.forEach((event) => this.#take(event, step)));
  }

  lineAt(step: number): number {
    return this.steps[step]?.line ?? 0;
  }

  variableAt(step: number, name: string): Value | undefined {
    return this.steps[step]?.variables.find(([own]) => own === name)?.[1];
  }

  /** A table's entries once `step` is done. */
  entriesAt({ id }: Table, step: number): Map<string, Value> {
    let entries = new Map<string, Value>();
    for (const event of this.steps.slice(0, step + 1).flatMap(({ events }) => events)) {
      if (event.type === "table" && event.table === id) entries = new Map(event.entries);
      else if (event.type === "write" && event.table === id) entries.set(event.key, event.value);
    }
    return entries;
  }

  #take(event: StepEvent, step: number): void {
    const caller = this.#open.at(-1)?.number ?? 0;
    switch (event.type) {
      case "table": {
        const { table: id, name, kind, entries } = event;
        const table = this.tables.get(id) ?? { id, name, kind, made: step, reads: [], writes: [] };
        this.tables.set(id, table);
        for (const [key, value] of entries)
          table.writes.push({ step, table: id, key, value, initial: true });
        break;
      }
      case "read":
      case "write":
        this.tables.get(event.table)?.[`${event.type}s`].push({ ...event, step });
        break;
      case "call": {
        const call = { ...event, caller, number: this.steps[step]?.call ?? 0, start: step };
        this.calls.push(call);
        this.#open.push(call);
        break;
      }
      case "cached":
        this.calls.push({
          ...event,
          recursive: true,
          caller,
          start: step,
          result: { step, value: event.value },
        });
        break;
      case "return": {
        const call = this.#open.pop();
        if (call) call.result = { step, value: event.value };
        break;
      }
      case "break":
        break;
    }
  }
}
