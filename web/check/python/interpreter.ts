import type { PyodideAPI } from "pyodide";
import type { Outline } from "../repair/outline.js";
import type { Attempt } from "../repair/trial.js";
import type { Candidate } from "../source/entry.js";
import type { Failure, Returned } from "../sandbox/protocol.js";
import { isStackOverflow, type Interpreter, type Print } from "../sandbox/worker/judge.js";
import type { Recorder } from "../sandbox/worker/recorder.js";
import { dialect } from "./dialect.js";

const modules = import.meta.glob<string>(["./*.py", "!./rule.py"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The class in harness.py. Values cross as JSON, which leaves no proxies to free. */
interface Harness {
  parse(source: string): string;
  load(name: string, owner: string | undefined, print: Print): void;
  call(input: string): string;
  record(input: string, send: (message: string) => boolean): string;
  begin_search(name: string, owner: string | undefined): void;
  outline(): string;
  choose_variant(source: string): void;
  call_variant(input: string, mostSteps: number): string;
  explain(): string;
}

export function python(pyodide: PyodideAPI): Interpreter {
  const disk = pyodide.FS as { writeFile(path: string, text: string): void };
  for (const [path, source] of Object.entries(modules)) disk.writeFile(path, source);
  const harness = pyodide.runPython("from harness import Harness; Harness()") as Harness;
  return {
    parse: (source) => JSON.parse(harness.parse(source)) as Candidate[],
    load({ name, owner }, print) {
      harness.load(name, owner ?? undefined, print);
      return (input) => JSON.parse(harness.call(JSON.stringify(input))) as Returned;
    },
    record(input, recorder) {
      const send = (message: string): boolean => {
        const [method, ...values] = JSON.parse(message) as [keyof Recorder, ...unknown[]];
        Reflect.apply(recorder[method] as () => void, recorder, values);
        return recorder.isFull;
      };
      return JSON.parse(harness.record(JSON.stringify(input), send)) as Returned;
    },
    repairer({ name, owner }) {
      harness.begin_search(name, owner ?? undefined);
      return {
        dialect,
        outline: () => JSON.parse(harness.outline()) as Outline,
        *load(sources) {
          for (const source of sources) {
            harness.choose_variant(source);
            yield (input, mostSteps) =>
              JSON.parse(harness.call_variant(JSON.stringify(input), mostSteps)) as Attempt;
          }
        },
      };
    },
    explain(error) {
      if (error instanceof pyodide.ffi.PythonError) return JSON.parse(harness.explain()) as Failure;
      // Anything else has brought the interpreter down, so it cannot be asked for a line.
      const kind = isStackOverflow(error) ? "stack-overflow" : "exception";
      return { kind, message: String(error) };
    },
  };
}
