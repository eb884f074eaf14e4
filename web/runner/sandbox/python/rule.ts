import type { PyodideAPI } from "pyodide";
import type { GameMove, GameRule } from "../../../engine/rule.js";
import type { Thrown } from "../../rule-protocol.js";
import type { RuleInterpreter } from "../rule.js";
import script from "./rule.py?raw";

/** The class in rule.py. */
interface PythonRule {
  load(source: string): string;
  moves(position: string): string;
  explain(): string;
}

export function pythonRule(pyodide: PyodideAPI): RuleInterpreter {
  const python = pyodide.runPython(script) as PythonRule;
  const moves: GameRule["moves"] = (position) =>
    JSON.parse(python.moves(JSON.stringify(position))) as GameMove[];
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
