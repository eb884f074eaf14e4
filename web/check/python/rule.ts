import type { PyodideAPI } from "pyodide";
import type { GameMove, GameRule } from "../../engine/rule.js";
import type { Thrown } from "../sandbox/rule-protocol.js";
import type { RuleInterpreter } from "../sandbox/worker/rule.js";
import script from "./rule.py?raw";

/** The class in rule.py. */
interface PythonRule {
  load(source: string): string;
  moves(position: string, count: number): string;
  more(count: number): string;
  explain(): string;
}

const batchSize = 1000;

export function pythonRule(pyodide: PyodideAPI): RuleInterpreter {
  const python = pyodide.runPython(script) as PythonRule;
  function* andTheRest(first: GameMove[]): Iterable<GameMove> {
    for (
      let batch = first;
      batch.length > 0;
      batch = JSON.parse(python.more(batchSize)) as GameMove[]
    )
      yield* batch;
  }
  const moves: GameRule["moves"] = (position) => {
    // If it is no list, `explore` says so.
    const first = JSON.parse(python.moves(JSON.stringify(position), batchSize)) as
      GameMove[] | null;
    return first?.length === batchSize ? andTheRest(first) : (first as GameMove[]);
  };
  return {
    load(source) {
      const { hasMoves, ...header } = JSON.parse(python.load(source)) as GameRule & {
        hasMoves: boolean;
      };
      return { rule: hasMoves ? { ...header, moves } : header, expression: "" };
    },
    explain: (error) =>
      error instanceof pyodide.ffi.PythonError
        ? (JSON.parse(python.explain()) as Thrown)
        : { message: String(error) },
  };
}
