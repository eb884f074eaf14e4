// The syntax tree of a solution, and its variables. It is made before macros are expanded, so each
// node is a span of the learner's own text.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

export type { SyntaxNode };

export interface Variable {
  name: string;
  /** The number of pairs of brackets in its declaration. */
  dimensions: number;
  /** Where its declaration ends. */
  end: number;
}

export function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (!child.name.endsWith("Comment")) children.push(child);
  return children;
}

/** The nearest first. */
export const ancestorsOf = ({ parent }: SyntaxNode): SyntaxNode[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

export const isLoop = ({ name }: SyntaxNode): boolean =>
  /^((For|While|Do)Statement|ForRangeLoop)$/.test(name);

export const isFunction = ({ name }: SyntaxNode): boolean =>
  name === "FunctionDefinition" || name === "LambdaExpression";

export const hasError = (node: SyntaxNode): boolean =>
  node.type.isError || childrenOf(node).some(hasError);

/** Its children without brackets and commas. */
export const operandsOf = (node: SyntaxNode | null): SyntaxNode[] =>
  childrenOf(node).filter(({ name }) => /^(\w|this$)/.test(name) && !name.endsWith("Op"));

/** What the parser does not know, with a text of the same length that it reads in its place. */
const substitutes: [unknown: RegExp, substitute: (text: string) => string][] = [
  // C++23's `this` parameter, and a macro such as `#define int long`.
  [/\bthis(?=\s+(const\s+)?auto\b)|^[ \t]*#(.*\\\n)*.*/gm, () => ""],
  // It takes every `~name` for a destructor.
  [/\bnot\b|~(?!\w+\(\))/g, () => "!"],
  [/\band\b/g, () => "&&"],
  [/\bor\b/g, () => "||"],
  [/\bxor\b/g, () => "^"],
  [/\[\{[^{}]*\}\]/g, (key) => `[(${key.slice(2, -2)})]`],
];

const parsable = (source: string): string =>
  substitutes.reduce(
    (code, [unknown, substitute]) =>
      code.replace(unknown, (text) => substitute(text).padEnd(text.length)),
    source,
  );

export class SyntaxTree {
  readonly root: SyntaxNode;

  constructor(readonly source: string) {
    this.root = parser.parse(parsable(source)).topNode;
  }

  textOf({ from, to }: SyntaxNode): string {
    return this.source.slice(from, to);
  }

  /** Every node that can run, each after those inside it. */
  nodes(isLeftOut: (node: SyntaxNode) => boolean, node = this.root): SyntaxNode[] {
    const isConstant =
      /^(TemplateArgumentList|StaticAssert|Decltype|SizeofExpression)/.test(node.name) ||
      childrenOf(node).some(({ name }) => name === "constexpr");
    if (isConstant || isLeftOut(node)) return [];
    return [...childrenOf(node).flatMap((child) => this.nodes(isLeftOut, child)), node];
  }

  /** The condition of an `if` or a loop, if it is an expression. */
  conditionOf(node: SyntaxNode): SyntaxNode | undefined {
    if (node.name === "ForStatement")
      return childrenOf(node).find(
        ({ from, to }) =>
          this.source.slice(node.from, from).trimEnd().endsWith(";") &&
          this.source.slice(to, node.to).trimStart().startsWith(";"),
      );
    const clause = node.getChild("ConditionClause") ?? node.getChild("ParenthesizedExpression");
    const last = operandsOf(clause).at(-1);
    return last?.name === "Declaration" ? undefined : last;
  }

  /** The name that a function is called by. A lambda has that of its variable. */
  nameOf(definition: SyntaxNode): string | undefined {
    const { parent } = definition;
    const named =
      definition.name === "FunctionDefinition"
        ? this.#signatureOf(definition)
        : /^(InitDeclarator|AssignmentExpression)$/.test(parent?.name ?? "") && parent;
    return named && named.firstChild ? /\w+$/.exec(this.textOf(named.firstChild))?.[0] : undefined;
  }

  /** The variables that belong to a function, a block, a class, a loop or the whole file. */
  variablesOf(scope: SyntaxNode): Variable[] {
    if (isFunction(scope))
      return childrenOf(this.#signatureOf(scope)?.getChild("ParameterList") ?? null)
        .flatMap((parameter) => operandsOf(parameter).slice(1).filter(isDeclarator).slice(0, 1))
        .flatMap((declarator) => this.#declaredBy(declarator))
        .filter(({ dimensions }) => dimensions === 0);
    if (scope.name === "ForRangeLoop") {
      const [declarator] = childrenOf(scope).filter(isDeclarator);
      return declarator ? this.#declaredBy(declarator) : [];
    }
    // In a block, `vector<int> row(n)` is a variable, though it looks like a function.
    const isVariable = ({ name }: SyntaxNode): boolean =>
      name !== "FunctionDeclarator" || scope.name === "CompoundStatement";
    const followsEquals = ({ from }: SyntaxNode): boolean =>
      this.source.slice(scope.from, from).trimEnd().endsWith("=");
    return childrenOf(scope)
      .filter(({ name }) => name === "Declaration" || name === "FieldDeclaration")
      .flatMap(childrenOf)
      .filter((child) => isDeclarator(child) && isVariable(child) && !followsEquals(child))
      .flatMap((declarator) => this.#declaredBy(declarator));
  }

  #signatureOf(node: SyntaxNode): SyntaxNode | undefined {
    const declarator = childrenOf(node).find(({ name }) => name.endsWith("Declarator"));
    if (!declarator || declarator.name.endsWith("FunctionDeclarator")) return declarator;
    return this.#signatureOf(declarator);
  }

  #declaredBy(node: SyntaxNode, end = node.to, dimensions = 0): Variable[] {
    if (node.name.endsWith("Identifier")) return [{ name: this.textOf(node), dimensions, end }];
    const inner = childrenOf(node).filter(isDeclarator);
    return (node.name === "StructuredBindingDeclarator" ? inner : inner.slice(0, 1)).flatMap(
      (each) => this.#declaredBy(each, end, dimensions + Number(node.name === "ArrayDeclarator")),
    );
  }
}

const isDeclarator = ({ name }: SyntaxNode): boolean =>
  /^(Field)?Identifier$|^(?!Abstract)\w+Declarator$/.test(name);
