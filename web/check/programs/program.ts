// Puts C++ or Java inside a complete program, which prints what model/output/program.ts reads.
import { chooseEntry } from "../source/entry.js";
import type { Argument } from "../../games/judge.js";
import type { Task } from "../sandbox/protocol.js";
import type { Code, Compiled } from "../source/recognise.js";
import { cpp } from "./cpp.js";
import { functionsIn } from "./functions.js";
import { java } from "./java.js";
import { programMark } from "./output.js";
import type { Column, Program } from "./plan.js";

function column(values: Argument[], position: number): Column {
  const literal = values
    .map((value) => (typeof value === "number" ? String(value) : `{${value.join(", ")}}`))
    .join(", ")
    .replace(/(.{1,88})(?: |$)/g, "\n      $1");
  return { name: `argument${String(position + 1)}`, isList: Array.isArray(values[0]), literal };
}

/** Undefined where the code has no function that takes the task's arguments. */
export function completeProgram(
  { language, source }: Code<Compiled>,
  task: Task,
): Program | undefined {
  const entry = chooseEntry(functionsIn(source), task);
  if (!entry) return undefined;
  const columns = (task.inputs[0] ?? []).map((_, position) =>
    column(
      task.inputs.map((input) => input[position] ?? 0),
      position,
    ),
  );
  const values = columns.map(({ name }) => `${name}[i]`).join(", ");
  return { cpp, java }[language]({
    source,
    owner: entry.owner,
    columns,
    count: String(task.inputs.length),
    call: `${entry.name}(${values})`,
    key: columns.length === 1 && !columns[0]?.isList ? values : "i",
    mark: programMark,
  });
}
