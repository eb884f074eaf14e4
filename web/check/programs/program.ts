// Puts C++ or Java inside a complete program, which prints what output.ts reads.
import { chooseEntry } from "../source/entry.js";
import type { Argument } from "../../games/judge.js";
import type { Task } from "../sandbox/protocol.js";
import type { Code, Compiled } from "../source/recognise.js";
import { cpp } from "./cpp.js";
import { functionsIn } from "./functions.js";
import { java } from "./java.js";
import { programMark } from "./output.js";
import type { Column, Program } from "./plan.js";
import { runsOf } from "./runs.js";

/** Spaces are escaped too, since a long list is broken into lines at them. */
const stringLiteral = (value: string): string =>
  `"${value.replace(/[^!#-[\]-~\u0080-\uffff]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;

/** cpp.ts and java.ts define `repeated` and `joined`. */
function written(value: Argument, language: Compiled): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return stringLiteral(value);
  const list = (numbers: readonly number[]): string => `{${numbers.join(", ")}}`;
  const runs = runsOf(value);
  if (runs.every(({ block, length }) => block.length === length)) return list(value);
  const type = language === "java" ? "new int[] " : "";
  return runs
    .map(({ block, length }) => `repeated(${type}${list(block)}, ${String(length)})`)
    .reduce((first, rest) => `joined(${first}, ${rest})`);
}

function column(values: Argument[], position: number, language: Compiled): Column {
  const literal = values
    .map((value) => written(value, language))
    .join(", ")
    .replace(/(.{1,88})(?: |$)/g, "\n      $1");
  const [example] = values;
  const type =
    typeof example === "object" ? "list" : typeof example === "string" ? "text" : "number";
  return { name: `argument${String(position + 1)}`, type, literal };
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
      language,
    ),
  );
  const values = columns.map(({ name }) => `${name}[i]`).join(", ");
  return { cpp, java }[language]({
    source,
    owner: entry.owner,
    columns,
    count: String(task.inputs.length),
    call: `${entry.name}(${values})`,
    key: columns.length === 1 && columns[0]?.type === "number" ? values : "i",
    mark: programMark,
  });
}
