// Builds a recording from what a language's probes see.
import { longestRecordedText, mostEvents, mostSteps } from "../limits.js";
import type { Entry, Loop, Recording, Step, StepEvent, TableKind, Value } from "../recording.js";

export interface TableSnapshot {
  table: number;
  name: string;
  kind: TableKind;
  entries: Entry[];
}

const mostVariables = 12;

const shorten = (text: string): string =>
  text.length > longestRecordedText ? `${text.slice(0, longestRecordedText - 1)}…` : text;

export class Recorder {
  #loops: Loop[] = [];
  #isCut = false;
  readonly #steps: Step[] = [];
  readonly #tables = new Map<number, Map<string, Value>>();
  /** The latest step of each call that is under way, and of the top level. */
  readonly #stack: Step[] = [{ line: 1, call: 0, variables: [], events: [] }];
  #callCount = 0;
  #eventCount = 0;

  /** The probes then stop the code. */
  get isFull(): boolean {
    return this.#isCut || this.#steps.length >= mostSteps || this.#eventCount >= mostEvents;
  }

  setLoops(loops: Loop[]): void {
    this.#loops = loops;
  }

  /** Ends the recording of code that runs on without taking steps. */
  cut(): void {
    this.#isCut = true;
  }

  /** A line begins. `tables` are those in scope that may have changed. */
  line(line: number, variables: Entry[], tables: TableSnapshot[]): void {
    // What has changed is the work of the line before.
    for (const table of tables) this.#compare(table);
    this.#begin({
      line,
      call: this.#top.call,
      variables: variables.slice(-mostVariables),
      events: [],
    });
  }

  access(type: "read" | "write" | "default", table: number, key: string, value: Value): void {
    if (type !== "read") this.#tables.get(table)?.set(key, value);
    if (type === "default") this.#add({ type: "write", table, key, value, initial: true });
    else this.#add({ type, table, key, value });
  }

  call(line: number, name: string, parameters: Entry[], recursive: boolean): void {
    const step: Step = { line, call: ++this.#callCount, variables: parameters, events: [] };
    this.#stack.push(step);
    this.#begin(step);
    this.#add({ type: "call", name, key: parameters.map(([, value]) => value).join(), recursive });
  }

  cached(name: string, values: Value[], value: Value): void {
    this.#add({ type: "cached", name, key: values.join(), value });
  }

  return(line: number, value: Value): void {
    if (this.#top.line !== line) this.#begin({ ...this.#top, line, events: [] });
    this.#add({ type: "return", value });
    if (this.#stack.length > 1) this.#stack.pop();
  }

  break(): void {
    this.#add({ type: "break" });
  }

  /** The recording as JSON. */
  finish(answer: Value | undefined): string {
    const cut = this.isFull;
    const recording: Recording = {
      steps: this.#steps,
      loops: this.#loops,
      cut,
      answer: cut ? undefined : answer,
    };
    return JSON.stringify(recording, (_, value: unknown) =>
      typeof value === "string" ? shorten(value) : value,
    );
  }

  get #top(): Step {
    return this.#stack.at(-1) as Step;
  }

  #begin(step: Step): void {
    if (this.isFull) return;
    this.#stack[this.#stack.length - 1] = step;
    this.#steps.push(step);
  }

  #add(event: StepEvent): void {
    // The caller's line goes on after a call.
    if (this.#steps.at(-1) !== this.#top) this.#begin({ ...this.#top, events: [] });
    if (this.isFull) return;
    this.#top.events.push(event);
    this.#eventCount += event.type === "table" ? 1 + event.entries.length : 1;
  }

  /** Finds the changes that no probe saw, such as those of `append` and `fill`. */
  #compare(snapshot: TableSnapshot): void {
    const { table, entries } = snapshot;
    const [before, now] = [this.#tables.get(table), new Map(entries)];
    this.#tables.set(table, now);
    const changed = entries.filter(([key, value]) => before?.get(key) !== value);
    const added = changed.filter(([key]) => !before?.has(key)).length;
    if (before && changed.length <= 1 && now.size === before.size + added)
      for (const [key, value] of changed) this.#add({ type: "write", table, key, value });
    else this.#add({ type: "table", ...snapshot });
  }
}
