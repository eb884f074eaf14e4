// The worker's side of probes.hpp. It follows the line that is running, and feeds a recorder.
import { mostEntries } from "../sandbox/limits.js";
import type { Entry, TableKind } from "../sandbox/recording.js";
import type { Recorder, TableSnapshot } from "../sandbox/worker/recorder.js";
import source from "./probes.hpp?raw";
import { OutOfSteps, type Program } from "./program.js";

export const probesHeader = `#define JUDGE_MOST_ENTRIES ${String(mostEntries)}
#define JUDGE_MOST_ROWS ${String(Math.sqrt(mostEntries))}
${source}`;

/** The clock is read once in this many lines. */
const linesPerLook = 10_000;

export class Probes {
  /** Unset while nothing is recorded. */
  recorder: Recorder | undefined;
  line: number | undefined;
  /** Where the latest call ended. */
  lastExit: number | undefined;
  /** The line of each call that waits for another. */
  readonly #callers: (number | undefined)[] = [];
  #previousLine: number | undefined;
  #lineCount = 0;
  readonly #tables = new Map<number, Omit<TableSnapshot, "entries">>();
  #variables: Entry[] = [];
  #entries: Entry[] = [];
  #snapshots: TableSnapshot[] = [];
  /** The entry that is being assigned to. */
  #target: { table: number; key: string } | undefined;

  /** It stops the program at `deadline`, on the clock of `performance`. */
  constructor(private readonly deadline: number) {}

  readonly imports = (program: Program): WebAssembly.ModuleImports => ({
    note_line: (line: number) => this.#beginLine(line),
    end_line: () => this.recorder?.line(this.line ?? 1, this.#variables, this.#snapshots),
    begin_call: (line: number, name: number, recursive: number) => {
      this.#callers.push(this.#previousLine);
      this.recorder?.call(line, program.textAt(name), this.#variables, recursive !== 0);
    },
    end_call: (line: number) => {
      const value = program.pop();
      [this.line, this.lastExit] = [this.#callers.pop(), line];
      this.recorder?.return(line, value);
    },
    break_loop: () => this.recorder?.break(),
    note_variable: (name: number) => this.#variables.push([program.textAt(name), program.pop()]),
    note_entry: () => {
      const value = program.pop();
      this.#entries.push([program.popKey(1), value]);
    },
    note_table: (name: number, address: number, kind: number) =>
      this.#noteTable(program.textAt(name), address, program.textAt(kind) as TableKind),
    note_access: (type: number, address: number, keys: number) => {
      const [value, key] = [program.pop(), program.popKey(keys)];
      const { table, kind } = this.#tables.get(address) ?? {};
      this.#target = undefined;
      if (table === undefined) return;
      const access = program.textAt(type);
      if (access === "target") this.#target = { table, key };
      else if (access === "read") this.recorder?.access("read", table, key, value);
      else if (access === "member" && kind === "set")
        this.recorder?.access("read", table, key, Boolean(value));
    },
    note_write: () => {
      const value = program.pop();
      if (this.#target) this.recorder?.access("write", this.#target.table, this.#target.key, value);
    },
  });

  #beginLine(line: number): boolean {
    const isLate = ++this.#lineCount % linesPerLook === 0 && performance.now() > this.deadline;
    if (isLate) this.recorder?.cut();
    if (isLate || this.recorder?.isFull) throw new OutOfSteps();
    [this.#previousLine, this.line] = [this.line, line];
    if (this.recorder) [this.#variables, this.#snapshots] = [[], []];
    return this.recorder !== undefined;
  }

  /** A table is known by its address, so a reference to it is the same table. */
  #noteTable(name: string, address: number, kind: TableKind): void {
    const known = this.#tables.get(address) ?? { table: this.#tables.size, name, kind };
    this.#tables.set(address, known);
    this.#snapshots.push({ ...known, entries: this.#entries.slice(0, mostEntries) });
    this.#entries = [];
  }
}
