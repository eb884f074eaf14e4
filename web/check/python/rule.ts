import type { PyodideAPI } from "pyodide";
import type { AnyGameMove, AnyGameRule } from "../../engine/rule.js";
import type { Thrown } from "../sandbox/rule-protocol.js";
import type { RuleInterpreter } from "../sandbox/worker/rule.js";
import script from "./rule.py?raw";

/** The class in rule.py. */
interface PythonRule {
  load(source: string): string;
  moves(position: string, count: number): string;
  more(count: number): string;
  call(name: string, position: string): string;
  count_reads(position: string): number | undefined;
  explain(): string;
}

const batchSize = 1000;

export function pythonRule(pyodide: PyodideAPI): RuleInterpreter {
  const python = pyodide.runPython(script) as PythonRule;
  function* andTheRest(first: AnyGameMove[]): Iterable<AnyGameMove> {
    for (
      let batch = first;
      batch.length > 0;
      batch = JSON.parse(python.more(batchSize)) as AnyGameMove[]
    )
      yield* batch;
  }
  const moves: AnyGameRule["moves"] = (position) => {
    // If it is no list, `explore` says so.
    const first = JSON.parse(python.moves(JSON.stringify(position), batchSize)) as
      AnyGameMove[] | null;
    return first?.length === batchSize ? andTheRest(first) : (first as AnyGameMove[]);
  };
  const caller =
    (name: string) =>
    (position: unknown): unknown =>
      JSON.parse(python.call(name, JSON.stringify(position)));
  return {
    load(source) {
      const { functions, ...header } = JSON.parse(python.load(source)) as AnyGameRule & {
        functions: string[];
      };
      const members = functions.map((name) => [name, name === "moves" ? moves : caller(name)]);
      return {
        rule: { ...header, ...(Object.fromEntries(members) as object) },
        expression: "",
        countReads: (position) => python.count_reads(JSON.stringify(position)),
      };
    },
    explain: (error) =>
      error instanceof pyodide.ffi.PythonError
        ? (JSON.parse(python.explain()) as Thrown)
        : { message: String(error) },
  };
}
