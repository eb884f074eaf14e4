// Questions about acorn's syntax tree that several files ask.
import type { AnyNode, Function as FunctionNode } from "acorn";

export const isFunction = (node: AnyNode | null | undefined): node is AnyNode & FunctionNode =>
  /^(ArrowFunctionExpression|FunctionExpression|FunctionDeclaration)$/.test(node?.type ?? "");

export const isLoop = (node: AnyNode | undefined): boolean =>
  /^(For|While|DoWhile)/.test(node?.type ?? "");

export const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;
export const lastLineOf = (node: AnyNode): number => node.loc?.end.line ?? 0;

/** The variables that a pattern declares or assigns. */
export function namesIn(pattern: AnyNode | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "MemberExpression":
      return pattern.object.type === "ThisExpression" && !pattern.computed
        ? namesIn(pattern.property).map((name) => `this.${name}`)
        : [];
    default:
      return [];
  }
}

/** A node, and those around it from the outermost in. */
export interface Visit {
  node: AnyNode;
  ancestors: AnyNode[];
}

export interface Variable {
  name: string;
  /** Undefined for a global. */
  scope: AnyNode | undefined;
}

/** The variables that a node brings in. A scope may be too wide, but never too narrow. */
export function variablesOf({ node, ancestors }: Visit): Variable[] {
  const within = (scope: AnyNode | undefined, names: string[]): Variable[] =>
    names.map((name) => ({ name, scope }));
  if (isFunction(node)) return within(node, node.params.flatMap(namesIn));
  switch (node.type) {
    case "VariableDeclaration":
      return within(
        node.kind === "var" ? ancestors.findLast(isFunction) : ancestors.at(-1),
        node.declarations.flatMap(({ id }) => namesIn(id)),
      );
    case "AssignmentExpression":
      return within(ancestors.find(isFunction), namesIn(node.left));
    case "PropertyDefinition":
      return within(
        ancestors.at(-1),
        namesIn(node.key).map((name) => `this.${name}`),
      );
    default:
      return [];
  }
}
