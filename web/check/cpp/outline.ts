// Outlines C++ for the search for a repair.
import type {
  Declaration,
  Expression,
  ExpressionKind,
  Outline,
  Replacement,
  Role,
  Span,
  Statement,
} from "../repair/outline.js";
import {
  ancestorsOf,
  childrenOf,
  isFunction,
  isLoop,
  operandsOf,
  SyntaxTree,
  type SyntaxNode,
} from "./tree.js";

const spanOf = ({ from, to }: SyntaxNode): Span => ({ start: from, end: to });

/** The parser has no node for some operators, so it is the text between the operands. */
function operatorOf(node: SyntaxNode, { source }: SyntaxTree): Span | undefined {
  if (!/^(Binary|Assignment|Update)Expression$/.test(node.name)) return undefined;
  const [first, second] = operandsOf(node);
  const from = first && (second ?? first.from === node.from) ? first.to : node.from;
  const found = /[-+*/%<>=!&|^]+|\b(and|or)\b/.exec(source.slice(from, second?.from ?? node.to));
  return found
    ? { start: from + found.index, end: from + found.index + found[0].length }
    : undefined;
}

function binaryKind(node: SyntaxNode, tree: SyntaxTree): ExpressionKind | "sum" {
  const { start, end } = operatorOf(node, tree) ?? {};
  const operator = tree.source.slice(start, end);
  if (/^([<>]=?|[!=]=)$/.test(operator)) return "comparison";
  if (/^(&&|\|\||and|or)$/.test(operator)) return "logic";
  return /^[-+]$/.test(operator) ? "sum" : "arithmetic";
}

const isNot = (node: SyntaxNode, tree: SyntaxTree): boolean => /^(!|not\b)/.test(tree.textOf(node));

/** Undefined for a name that is only being declared, or is a member's. */
function roleOf(node: SyntaxNode, tree: SyntaxTree): Role | undefined {
  const { parent } = node;
  const isFirst = parent?.firstChild?.from === node.from;
  switch (parent?.name) {
    case "ParenthesizedExpression":
      return roleOf(parent, tree) === "condition" ? "condition" : "value";
    case "BinaryExpression": {
      const roles = { comparison: "value", logic: "condition", sum: "term" } as const;
      return (roles as Partial<Record<string, Role>>)[binaryKind(parent, tree)] ?? "factor";
    }
    case "UnaryExpression":
      return isNot(parent, tree) ? "condition" : "factor";
    case "UpdateExpression":
      return "target";
    case "AssignmentExpression":
      return isFirst ? "target" : "value";
    case "SubscriptExpression":
      return isFirst ? "table" : "index";
    case "FieldExpression":
      return isFirst ? "table" : undefined;
    case "CallExpression":
      return "callee";
    case "ConditionalExpression":
      return isFirst ? "condition" : "value";
    case "InitDeclarator":
    case "ArrayDeclarator":
      return isFirst ? undefined : "value";
    case "ConditionClause":
      return "condition";
    case "ForStatement":
    case "DoStatement":
      return tree.conditionOf(parent)?.from === node.from ? "condition" : "value";
    case "ParameterDeclaration":
      // The parser takes the `n` in `vector<int> row(n)` for a parameter's type.
      return node.to - node.from === parent.to - parent.from ? "value" : undefined;
    default:
      return /^(ArgumentList|InitializerList|\w+Statement|C\w+Expression)$/.test(parent?.name ?? "")
        ? "value"
        : undefined;
  }
}

function shapeOf(node: SyntaxNode, tree: SyntaxTree): [ExpressionKind, ...SyntaxNode[]] | [] {
  const [text, operands] = [tree.textOf(node), operandsOf(node)];
  switch (node.name) {
    case "Number":
      return ["number"];
    case "True":
    case "False":
      return ["boolean"];
    case "String":
      return ["text"];
    case "Identifier":
    case "TypeIdentifier":
      return [/^(INT|L?LONG)_M(AX|IN)$/.test(text) ? "infinity" : "name"];
    case "BinaryExpression": {
      const kind = binaryKind(node, tree);
      return [kind === "sum" ? "arithmetic" : kind, ...operands];
    }
    case "AssignmentExpression":
      return ["assignment", ...operands];
    case "UpdateExpression":
      return ["assignment"];
    case "UnaryExpression":
      if (isNot(node, tree)) return ["not", ...operands];
      return text.startsWith("-") ? ["negation", ...operands] : [];
    case "CallExpression": {
      // Of `row.front` or `std::max`, only the last name can be taken for another.
      const callee = operands[0]?.lastChild ?? operands[0];
      return callee ? ["call", callee, ...operandsOf(node.lastChild)] : [];
    }
    case "SubscriptExpression":
      return ["index", ...operands];
    case "FieldExpression":
      return ["other"];
    case "ConditionalExpression":
      return ["conditional", ...operands.slice(1)];
    default:
      return [];
  }
}

function expressionOf(node: SyntaxNode, tree: SyntaxTree): Expression[] {
  const [[kind, ...parts], role] = [shapeOf(node, tree), roleOf(node, tree)];
  if (!kind || !role) return [];
  const operator = operatorOf(node, tree);
  return [{ ...spanOf(node), kind, role, parts: parts.map(spanOf), operator }];
}

function statementOf(node: SyntaxNode): Statement[] {
  const placeholder = node.parent?.name === "CompoundStatement" ? "" : ";";
  const one = (kind: Statement["kind"], result?: SyntaxNode): Statement[] => [
    { ...spanOf(node), kind, placeholder, loopResult: result && spanOf(result) },
  ];
  switch (node.name) {
    case "ExpressionStatement":
      return one(
        /^(Assign|Update)/.test(node.firstChild?.name ?? "") ? "assignment" : "expression",
      );
    case "BreakStatement":
    case "ContinueStatement":
      return one("jump");
    case "ReturnStatement": {
      const outer = ancestorsOf(node).find((each) => isLoop(each) || isFunction(each));
      return one("return", outer && isLoop(outer) ? operandsOf(node)[1] : undefined);
    }
    case "IfStatement":
      return one("other");
    default:
      return [];
  }
}

function declarationsOf(scope: SyntaxNode, tree: SyntaxTree): Declaration[] {
  const functions = childrenOf(scope).flatMap((child) =>
    child.name === "FunctionDefinition" ? (tree.nameOf(child) ?? []) : [],
  );
  const isClass = scope.name === "FieldDeclarationList";
  return [
    ...functions.map((name) => ({ name, ...spanOf(scope) })),
    ...tree
      .variablesOf(scope)
      .map(({ name, end }) => ({ name, start: isClass ? scope.from : end, end: scope.to })),
  ];
}

/** A counting loop, run the other way. */
function reversalOf(node: SyntaxNode, tree: SyntaxTree): Replacement[] {
  const head =
    /^(for\s*\(\s*int (\w+)\s*=\s*)([^;,]+);\s*\2\s*([<>])(=?)\s*([^;&|]+);[-+\s]*\2[-+\s]*\)/;
  const found = node.name === "ForStatement" && head.exec(tree.textOf(node));
  if (!found) return [];
  const [whole, opening = "", name = "", first = "", sign, orEqual, bound = ""] = found;
  const [test, step, inward] = sign === "<" ? [">=", "--", " - 1"] : ["<=", "++", " + 1"];
  const text = `${opening}${bound}${orEqual ? "" : inward}; ${name} ${test} ${first}; ${name}${step})`;
  return [{ start: node.from, end: node.from + whole.length, text }];
}

export function outlineOf(source: string): Outline {
  const tree = new SyntaxTree(source);
  const nodes = tree.nodes((node) =>
    node.name === "FunctionDefinition"
      ? tree.nameOf(node) === "main"
      : node.name === "ExpressionStatement" &&
        /^(std::)?(cout|cerr|printf)\b/.test(tree.textOf(node)),
  );
  return {
    expressions: nodes.flatMap((node) => expressionOf(node, tree)),
    statements: nodes.flatMap(statementOf),
    declarations: nodes.flatMap((node) => declarationsOf(node, tree)),
    moves: [],
    idioms: nodes.flatMap((node) => reversalOf(node, tree)),
  };
}
