// Outlines JavaScript or TypeScript for the search for a repair.
import type { AnyNode, Parser } from "acorn";
import type {
  Expression,
  ExpressionKind,
  Outline,
  Role,
  Span,
  Statement,
} from "../repair/outline.js";
import { idiomsOf, movesOf } from "./rearrangements.js";
import { isFunction, isLoop, namesIn, variablesOf, type Visit } from "./tree.js";

const comparison = /^([<>]=?|[!=]==?|in)$/;
const literalKinds: Partial<Record<string, ExpressionKind>> = {
  number: "number",
  boolean: "boolean",
  string: "text",
};
const types = /^TS(?!(As|NonNull|Satisfies)Expression)/;

/** acorn-walk would refuse TypeScript's nodes. */
function visitsIn(node: AnyNode, ancestors: AnyNode[], source: string): Visit[] {
  const isPrint = node.type === "ExpressionStatement" && source.startsWith("console.", node.start);
  if (isPrint || types.test(node.type)) return [];
  const children = Object.values(node)
    .flat()
    .filter(
      (child): child is AnyNode => typeof (child as Partial<AnyNode> | null)?.type === "string",
    );
  return [
    { node, ancestors },
    ...children.flatMap((child) => visitsIn(child, [...ancestors, node], source)),
  ];
}

/** Undefined for a name that is only being declared, or is a property's. */
function roleOf(node: AnyNode, [parent, ...outer]: AnyNode[]): Role | undefined {
  switch (parent?.type) {
    case "ParenthesizedExpression":
      return roleOf(parent, outer) === "condition" ? "condition" : "value";
    case "BinaryExpression":
      if (comparison.test(parent.operator)) return "value";
      return /^[-+]$/.test(parent.operator) ? "term" : "factor";
    case "LogicalExpression":
      return "condition";
    case "UnaryExpression":
      return parent.operator === "!" ? "condition" : "factor";
    case "UpdateExpression":
      return "target";
    case "AssignmentExpression":
      return parent.left === node ? "target" : "value";
    case "MemberExpression":
      if (parent.object === node) return "table";
      return parent.computed ? "index" : undefined;
    case "CallExpression":
    case "NewExpression":
      return parent.callee === node ? "callee" : "value";
    case "VariableDeclarator":
      return parent.init === node ? "value" : undefined;
    case "AssignmentPattern":
    case "ForOfStatement":
      return parent.right === node ? "value" : undefined;
    case "Property":
    case "PropertyDefinition":
      return parent.value === node ? "value" : undefined;
    case "ArrayPattern":
    case "MethodDefinition":
    case "ClassDeclaration":
      return undefined;
    default:
      if (isFunction(parent)) return parent.body === node ? "value" : undefined;
      return parent && "test" in parent && parent.test === node ? "condition" : "value";
  }
}

function shapeOf(node: AnyNode): [ExpressionKind, ...Span[]] | undefined {
  switch (node.type) {
    case "Literal":
      return [literalKinds[typeof node.value] ?? "other"];
    case "Identifier":
      return [node.name === "Infinity" ? "infinity" : "name"];
    case "BinaryExpression":
      return [comparison.test(node.operator) ? "comparison" : "arithmetic", node.left, node.right];
    case "LogicalExpression":
      return ["logic", node.left, node.right];
    case "AssignmentExpression":
      return ["assignment", node.left, node.right];
    case "UpdateExpression":
      return ["assignment"];
    case "VariableDeclarator":
      return node.init ? ["assignment", node.id, node.init] : undefined;
    case "UnaryExpression":
      if (node.operator === "!") return ["not", node.argument];
      return node.operator === "-" ? ["negation", node.argument] : undefined;
    case "CallExpression":
    case "NewExpression": {
      // A method can be taken for another, but `Math.max` is one name.
      const { callee } = node;
      const isMethod = callee.type === "MemberExpression" && namesIn(callee.object)[0] !== "Math";
      return ["call", isMethod ? callee.property : callee, ...node.arguments];
    }
    case "MemberExpression":
      if (node.computed) return ["index", node.object, node.property];
      return [node.object.type === "ThisExpression" ? "name" : "other"];
    case "ConditionalExpression":
      return ["conditional", node.consequent, node.alternate];
    default:
      return undefined;
  }
}

function operatorOf(node: AnyNode, source: string): Span | undefined {
  if (!("operator" in node) || node.type === "UnaryExpression") return undefined;
  const start = source.indexOf(node.operator, "left" in node ? node.left.end : node.start);
  return { start, end: start + node.operator.length };
}

function expressionOf({ node, ancestors }: Visit, source: string): Expression[] {
  const [kind, ...parts] = shapeOf(node) ?? [];
  const role = roleOf(node, ancestors.toReversed());
  if (!kind || !role) return [];
  return [
    { start: node.start, end: node.end, kind, role, parts, operator: operatorOf(node, source) },
  ];
}

function statementOf({ node, ancestors }: Visit): Statement[] {
  const { start, end } = node;
  const placeholder = ancestors.at(-1)?.type === "BlockStatement" ? "" : ";";
  const one = (kind: Statement["kind"], loopResult?: Span): Statement[] => [
    { start, end, kind, placeholder, loopResult },
  ];
  switch (node.type) {
    case "ExpressionStatement":
      return one(/^(Assignment|Update)/.test(node.expression.type) ? "assignment" : "expression");
    case "BreakStatement":
    case "ContinueStatement":
      return one("jump");
    case "ReturnStatement": {
      const inLoop = ancestors.slice(ancestors.findLastIndex(isFunction)).some(isLoop);
      return one("return", (inLoop && node.argument) || undefined);
    }
    case "IfStatement":
      return one("other");
    default:
      return [];
  }
}

/** `parser` is acorn's, or one that also reads TypeScript. */
export function outlineOf(source: string, parser: typeof Parser): Outline {
  const program = parser.parse(source, {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    locations: true,
    preserveParens: true,
  });
  const visits = visitsIn(program, [], source);
  const declarations = visits.flatMap((visit) => {
    const { node, ancestors } = visit;
    const own = node.type === "FunctionDeclaration" ? namesIn(node.id) : [];
    // A `let` cannot be used before its line.
    const from = node.type === "VariableDeclaration" && node.kind !== "var" ? node.start : 0;
    const assigned = node.type === "AssignmentExpression";
    return [...variablesOf(visit), ...own.map((name) => ({ name, scope: ancestors.at(-1) }))].map(
      ({ name, scope = program }) => ({
        name,
        assigned,
        isFunction: own.includes(name),
        start: Math.max(from, scope.start),
        end: scope.end,
      }),
    );
  });
  const isDeclared = (wanted: string): boolean =>
    declarations.some(({ name, assigned }) => name === wanted && !assigned);
  return {
    expressions: visits.flatMap((visit) => expressionOf(visit, source)),
    statements: visits.flatMap(statementOf),
    declarations: declarations.filter(({ name, assigned }) => !assigned || !isDeclared(name)),
    moves: visits.flatMap((visit) => movesOf(visit, source)),
    idioms: visits.flatMap(({ node }) => idiomsOf(node, source)),
  };
}
