// Finds the functions in C++ or Java by their braces. The compiler is the judge of all the rest.
import type { Candidate } from "../source/entry.js";

const commentOrString =
  /\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|^ *#.*/gm;
const classHead = /\b(?:class|struct)\s+(\w+)[^()]*$/;
const functionHead = /[\w>\]&*]\s+[&*]?(\w+)\s*\(([^()]*)\)[\w\s,]*$/;
/** No head is longer, and the patterns above are slow on long text. */
const longestHead = 400;

function arityOf(parameters: string): [number, number] {
  const listed = parameters
    .replace(/<[^=]*>/g, "")
    .split(",")
    .filter((parameter) => parameter.trim());
  return [listed.filter((parameter) => !parameter.includes("=")).length, listed.length];
}

export function functionsIn(source: string): Candidate[] {
  const code = source.replace(commentOrString, "");
  const found: Candidate[] = [];
  const open: { head: string; start: number }[] = [];
  let headStart = 0;
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    if (mark === "{")
      open.push({ head: code.slice(headStart, index).slice(-longestHead), start: index });
    headStart = index + 1;
    const block = mark === "}" ? open.pop() : undefined;
    const [, name, parameters = ""] = functionHead.exec(block?.head ?? "") ?? [];
    const [outer, ...deeper] = open;
    const owner = classHead.exec(outer?.head ?? "")?.[1];
    if (block && name && name !== "main" && (!outer || owner) && deeper.length === 0)
      found.push({ name, owner, arity: arityOf(parameters), text: code.slice(block.start, index) });
  }
  return found;
}
