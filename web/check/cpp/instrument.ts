// Adds calls of probes.hpp to a solution. It only inserts text, so every line stays where it was.
import { lineAt } from "../repair/edit.js";
import type { Loop } from "../sandbox/recording.js";
import { wordsIn } from "../source/entry.js";
import {
  ancestorsOf,
  hasError,
  isFunction,
  isLoop,
  operandsOf,
  SyntaxTree,
  type SyntaxNode,
  type Variable,
} from "./tree.js";

const simpleStatement = /^((Expression|Return|Break|Continue|If|Switch)Statement|Declaration)$/;
const tableMethods: Partial<Record<string, string>> = {
  at: "read",
  count: "member",
  contains: "member",
};

type Visible = Variable & { isLocal: boolean };

const lengthOf = (array: string): string => `sizeof(${array})/sizeof(${array}[0])`;

function seeing({ name, dimensions, isLocal }: Visible): string[] {
  if (!isLocal || dimensions === 0) return [`judge::see("${name}",${name})`];
  if (dimensions === 1) return [`judge::see_array("${name}",${name},${lengthOf(name)})`];
  const row = `${name}[0]`;
  return dimensions === 2
    ? [`judge::see_array("${name}",${row},${lengthOf(name)},${lengthOf(row)})`]
    : [];
}

class Instrumenter {
  readonly loops: Loop[] = [];
  readonly #before = new Map<number, string>();
  readonly #after = new Map<number, string>();
  /** Where the assignments to tables' entries start. */
  readonly #targets = new Set<number>();

  constructor(private readonly tree: SyntaxTree) {}

  rewrite(): string {
    // Inner nodes come first, so that each wrapping goes around those made before it.
    for (const node of this.tree.nodes(({ name }) => name === "ArrayDeclarator")) {
      if (isFunction(node)) this.#function(node);
      else if (!ancestorsOf(node).some(isFunction)) continue;
      else if (isLoop(node)) this.#loop(node);
      else if (simpleStatement.test(node.name)) this.#statement(node);
      else if (node.name === "SubscriptExpression") this.#subscript(node);
      else if (node.name === "CallExpression") this.#methodCall(node);
      else if (node.name === "AssignmentExpression" && this.#targets.has(node.from))
        this.#wrap(node, " judge::written(", ")");
    }
    return [...this.tree.source.split(""), ""]
      .map(
        (character, at) => (this.#after.get(at) ?? "") + (this.#before.get(at) ?? "") + character,
      )
      .join("");
  }

  #wrap({ from, to }: { from: number; to: number }, before: string, after: string): void {
    this.#before.set(from, before + (this.#before.get(from) ?? ""));
    this.#after.set(to, (this.#after.get(to) ?? "") + after);
  }

  #lineAt(offset: number): string {
    return String(lineAt(this.tree.source, offset));
  }

  /** The variables that `node` can name, the outermost first. */
  #visibleAt(node: SyntaxNode): Visible[] {
    const visible = new Map<string, Visible>();
    let seesOnlyGlobals = false;
    for (const scope of ancestorsOf(node)) {
      const isClass = scope.name === "FieldDeclarationList";
      const isLocal = !isClass && scope.parent !== null;
      const isRange = scope.name === "ForRangeLoop" && node.to !== scope.to;
      if (!seesOnlyGlobals || !scope.parent)
        for (const variable of this.tree.variablesOf(scope).reverse())
          if (!visible.has(variable.name) && (isClass || (variable.end <= node.from && !isRange)))
            visible.set(variable.name, { ...variable, isLocal });
      seesOnlyGlobals ||=
        isClass ||
        (isFunction(scope) && /^(\[(?!\s*&\s*[\],])|static|friend)/.test(this.tree.textOf(scope)));
    }
    return [...visible.values()].reverse();
  }

  #lineProbe(node: SyntaxNode, start = node.from): string {
    const probes = [...this.#visibleAt(node).flatMap(seeing), "judge::end_line()"];
    return `(judge::begin_line(${this.#lineAt(start)})&&(${probes.join()}))`;
  }

  #leaving(offset: number): string {
    return `judge::returned(${this.#lineAt(offset)},"void");`;
  }

  #function(node: SyntaxNode): void {
    const [name, body] = [this.tree.nameOf(node), node.getChild("CompoundStatement")];
    if (!name || !body || body.to - body.from <= 2) return;
    const recursive = wordsIn(this.tree.textOf(body)).some((word) => [name, "self"].includes(word));
    const parameters = this.tree
      .variablesOf(node)
      .flatMap((each) => seeing({ ...each, isLocal: true }));
    const call = `judge::begin_call(${this.#lineAt(node.from)},"${name}",${String(recursive)});`;
    const line = `judge::begin_line(${this.#lineAt(node.from)})`;
    const inside = { from: body.from + 1, to: body.to - 1 };
    const seen = `if(${line}){${parameters.map((probe) => `${probe};`).join("")}}`;
    this.#wrap(inside, seen + call, this.#leaving(inside.to));
  }

  /** A loop's first line is a step each time round. */
  #loop(node: SyntaxNode): void {
    this.loops.unshift([lineAt(this.tree.source, node.from), lineAt(this.tree.source, node.to)]);
    const [condition, body] = [this.tree.conditionOf(node), node.lastChild];
    if (condition) this.#wrap(condition, `(${this.#lineProbe(condition)},`, ")");
    else if (body && !hasError(node))
      this.#wrap(body, `{${this.#lineProbe(body, node.from)};`, "}");
  }

  #statement(node: SyntaxNode): void {
    const { parent, prevSibling } = node;
    const isInList = /^(Compound|Case)Statement$/.test(parent?.name ?? "");
    // What the parser could not read may be a macro's loop, whose body this statement is.
    const mayBeBody = prevSibling?.name === "ExpressionStatement" && hasError(prevSibling);
    const isInHead = !isInList && node.name === "Declaration";
    if (mayBeBody || isInHead || (!isInList && hasError(node))) return;
    let probe = `${this.#lineProbe(node)};`;
    const ancestors = ancestorsOf(node);
    if (node.name === "BreakStatement") {
      const left = ancestors.find((outer) => isLoop(outer) || outer.name === "SwitchStatement");
      if (left && isLoop(left)) probe += "judge::break_loop();";
    } else if (node.name === "ReturnStatement") {
      const [owner, [, value]] = [ancestors.find(isFunction), operandsOf(node)];
      if (owner && this.tree.nameOf(owner)) {
        const hasType =
          value?.name !== "InitializerList" && !/^void\b/.test(this.tree.textOf(owner));
        if (!value || !hasType) probe += this.#leaving(node.from);
        else this.#wrap(value, ` judge::returned(${this.#lineAt(node.from)},(`, "))");
      }
    }
    if (isInList) this.#wrap(node, probe, "");
    else this.#wrap(node, `{${probe}`, "}");
  }

  /** Such as `table[i][j]`, as a whole. */
  #subscript(node: SyntaxNode): void {
    const { parent } = node;
    const isFirst = parent?.firstChild?.from === node.from;
    if (isFirst && parent.name === "SubscriptExpression") return;
    const keys: SyntaxNode[] = [];
    let table: SyntaxNode | null = node;
    for (; table?.name === "SubscriptExpression"; table = table.firstChild)
      keys.unshift(...operandsOf(table).slice(1));
    const isTarget = isFirst && parent.name === "AssignmentExpression";
    if (this.#access(node, isTarget ? "target" : "read", table, keys) && isTarget)
      this.#targets.add(node.from);
  }

  #methodCall(node: SyntaxNode): void {
    const [table, method] = operandsOf(node.getChild("FieldExpression"));
    const type = method && tableMethods[this.tree.textOf(method)];
    if (type) this.#access(node, type, table, operandsOf(node.getChild("ArgumentList")));
  }

  /** Returns whether it could be done. Only a table with a plain name can be named twice. */
  #access(
    node: SyntaxNode,
    type: string,
    table: SyntaxNode | null | undefined,
    keys: SyntaxNode[],
  ): boolean {
    const name = table ? this.tree.textOf(table) : "";
    const isInBraces = (key: SyntaxNode): boolean => this.tree.textOf(key).startsWith("{");
    if (!/^(this->)?\w+$/.test(name) || keys.slice(1).some(isInBraces)) return false;
    const { dimensions = 0 } = this.#visibleAt(node).find((each) => each.name === name) ?? {};
    for (const [depth, key] of keys.entries()) {
      const length = depth < dimensions ? `,${lengthOf(name + "[0]".repeat(depth))}` : "";
      // A key such as `{i, j}` has no type of its own.
      const keyType = isInBraces(key)
        ? `<typename remove_cvref_t<decltype(${name})>::key_type>`
        : "";
      this.#wrap(key, `judge::key${keyType}(`, `${length})`);
    }
    this.#wrap(node, ` judge::access("${type}",&${name},${String(keys.length)},`, ")");
    return true;
  }
}

export interface Instrumented {
  source: string;
  loops: Loop[];
  /** False if the parser could not read all of it, so that some lines have no probes. */
  isWhole: boolean;
}

export function instrument(source: string): Instrumented {
  const tree = new SyntaxTree(source);
  const instrumenter = new Instrumenter(tree);
  return {
    source: instrumenter.rewrite(),
    loops: instrumenter.loops.sort(([one], [other]) => one - other),
    isWhole: !hasError(tree.root),
  };
}
