// The edits of JavaScript that change more than one expression: a statement that crosses a brace, a
// loop that runs the other way, and rows that become arrays of their own.
import type { AnyNode, ForStatement } from "acorn";
import type { Move, Replacement, Span } from "../repair/outline.js";
import { isLoop, lastLineOf, lineOf, namesIn, type Visit } from "./tree.js";

const columnOf = (node: AnyNode): number => node.loc?.start.column ?? 0;
const setsValue = ({ type }: AnyNode): boolean =>
  type === "VariableDeclaration" || type === "ExpressionStatement";

function hasOwnLines({ start, end }: Span, source: string): boolean {
  const before = source.slice(source.lastIndexOf("\n", start) + 1, start);
  return !before.trim() && /^[ \t]*(\/\/.*)?(\n|$)/.test(source.slice(end));
}

/** For a block of a loop or an `if`: statements that could enter it, or leave it. */
export function movesOf({ node, ancestors }: Visit, source: string): Move[] {
  const [owner, outer] = [ancestors.at(-1), ancestors.at(-2)];
  if (node.type !== "BlockStatement" || outer?.type !== "BlockStatement" || !owner) return [];
  if (!isLoop(owner) && owner.type !== "IfStatement") return [];
  const [first] = node.body;
  if (!first || lineOf(first) === lineOf(node) || !hasOwnLines(owner, source)) return [];
  const at = outer.body.findIndex((statement) => statement === owner);
  const move = (statements: AnyNode[], before: number, like: AnyNode): Move[] =>
    statements
      .filter((statement) => hasOwnLines(statement, source))
      .map((each) => ({
        first: lineOf(each),
        last: lastLineOf(each),
        before,
        indent: columnOf(like),
      }));
  return [
    ...move(node.body.slice(-1), lastLineOf(owner) + 1, owner),
    ...move(outer.body.slice(at + 1, at + 2), lastLineOf(node), first),
    ...move(node.body.filter(setsValue), lineOf(owner), owner),
    ...move(outer.body.slice(0, at).filter(setsValue), lineOf(first), first),
  ];
}

/** `let i = a; i < b; i++` gives `let i = b - 1; i >= a; i--`, and the other way round. */
function reversed({ init, test, update }: ForStatement, source: string): Replacement[] {
  const from = init?.type === "VariableDeclaration" ? init.declarations[0]?.init : undefined;
  if (!from || test?.type !== "BinaryExpression" || update?.type !== "UpdateExpression") return [];
  const textOf = ({ start, end }: Span): string => source.slice(start, end);
  const ascends = update.operator === "++";
  const [counter, bound] = [textOf(update.argument), textOf(test.right)];
  const last = test.operator.includes("=") ? bound : `${bound} ${ascends ? "-" : "+"} 1`;
  const head = `${last}; ${counter} ${ascends ? ">=" : "<="} ${textOf(from)}; ${counter}`;
  return [{ start: from.start, end: update.end, text: head + (ascends ? "--" : "++") }];
}

export function idiomsOf(node: AnyNode, source: string): Replacement[] {
  if (node.type === "ForStatement") return reversed(node, source);
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return [];
  const [row] = node.arguments;
  if (namesIn(node.callee.property)[0] !== "fill" || !row) return [];
  if (!/^(Call|New|Array)Expression$/.test(row.type)) return [];
  const text = `0).map(() => ${source.slice(row.start, row.end)}`;
  return [{ start: row.start, end: row.end, text }];
}
