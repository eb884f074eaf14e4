// Adds calls of the probes to a script. It only inserts text, so every line stays where it was.
import { parse, type AnyNode, type Function as FunctionNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import { wordsIn } from "../source/entry.js";
import type { Loop } from "../sandbox/recording.js";
import {
  isFunction,
  isLoop,
  lastLineOf,
  lineOf,
  namesIn,
  variablesOf,
  type Variable,
  type Visit,
} from "./tree.js";

/** The name under which the script finds probes.ts. */
export const probesName = "$probes";

const tableMethods = ["get", "has", "set", "add", "at"];
const simpleStatement =
  /^(Expression|Return|Break|Continue|Throw|If|Switch)Statement$|^VariableDeclaration$/;

/** The name that a function is called by, even through a wrapper. Callbacks have none. */
function functionName(node: FunctionNode, ancestors: AnyNode[]): string | undefined {
  if (node.generator || node.async) return undefined;
  const [parent, grandparent] = [ancestors.at(-1), ancestors.at(-2)];
  const owner = isWrapping(parent) ? grandparent : parent;
  if (owner?.type === "VariableDeclarator") return namesIn(owner.id)[0];
  if (owner?.type === "AssignmentExpression") return namesIn(owner.left)[0];
  return node.id?.name ?? (owner && "key" in owner ? namesIn(owner.key)[0] : undefined);
}

/** Such as `memoize((n) => …)`. */
const isWrapping = (node: AnyNode | null | undefined): boolean =>
  node?.type === "CallExpression" &&
  isFunction(node.arguments[0]) &&
  (node.callee.type === "Identifier" ||
    (node.callee.type === "MemberExpression" && namesIn(node.callee.property)[0] === "memoize"));

class Instrumenter {
  readonly visits: Visit[] = [];
  readonly #variables: Variable[];
  readonly #wrapped: string[];
  readonly #before = new Map<number, string>();
  readonly #after = new Map<number, string>();

  constructor(private readonly source: string) {
    const options = { ecmaVersion: "latest", locations: true, preserveParens: true } as const;
    // Inner nodes come first, so that each wrapping goes around those made before it.
    fullAncestor(parse(source, options), (node, _, path) => {
      this.visits.push({ node, ancestors: path.slice(0, -1) });
    });
    this.#variables = this.visits
      .toSorted((a, b) => a.node.start - b.node.start)
      .flatMap(variablesOf);
    this.#wrapped = this.visits.flatMap(({ node }) =>
      node.type === "VariableDeclarator" && isWrapping(node.init) ? namesIn(node.id) : [],
    );
  }

  rewrite(): string {
    for (const visit of this.visits) {
      const { node, ancestors } = visit;
      // script.ts puts each line of the learner's driver into a `try`.
      if (ancestors[1]?.type === "TryStatement") continue;
      if (node.type === "TryStatement" && ancestors.length === 1)
        this.#wrap(node, `${probesName}.paused=true;`, `${probesName}.paused=false;`);
      else if (isFunction(node)) this.#function(node, ancestors);
      else if (isLoop(node)) this.#loop(visit);
      else if (simpleStatement.test(node.type)) this.#statement(visit);
      else this.#expression(visit);
    }
    return [...this.source.split(""), ""]
      .map(
        (character, at) => (this.#after.get(at) ?? "") + (this.#before.get(at) ?? "") + character,
      )
      .join("");
  }

  #wrap({ start, end }: { start: number; end: number }, before: string, after: string): void {
    this.#before.set(start, before + (this.#before.get(start) ?? ""));
    this.#after.set(end, (this.#after.get(end) ?? "") + after);
  }

  #readers(names: string[]): string {
    return `{${[...new Set(names)].map((name) => `"${name}":()=>${name}`).join()}}`;
  }

  #lineProbe(line: number, scopes: AnyNode[]): string {
    const names = this.#variables
      .filter(({ name, scope }) => !scope || name.startsWith("this.") || scopes.includes(scope))
      .map(({ name }) => name);
    return `${probesName}.line(${String(line)},${this.#readers(names)})`;
  }

  #function(node: AnyNode & FunctionNode, ancestors: AnyNode[]): void {
    const name = functionName(node, ancestors);
    if (!name) return;
    const { body, params } = node;
    const recursive = wordsIn(this.source.slice(body.start, body.end)).includes(name);
    const line = String(lineOf(node));
    const call = `${probesName}.call(${line},"${name}",${this.#readers(params.flatMap(namesIn))},${String(recursive)})`;
    if (body.type === "BlockStatement") {
      const directives = body.body.filter((statement) => "directive" in statement);
      const start = directives.at(-1)?.end ?? body.start + 1;
      const leave = `;${probesName}.return(${String(lastLineOf(body))});`;
      // In an empty body the two ends meet, and closing text comes first.
      if (start === body.end - 1) this.#wrap({ start, end: start }, `;${call}${leave}`, "");
      else this.#wrap({ start, end: body.end - 1 }, `;${call};`, leave);
    } else {
      const probe = this.#lineProbe(lineOf(body), [...ancestors, node]);
      this.#wrap(body, `(${call},${probe},${probesName}.return(${String(lineOf(body))},`, "))");
    }
  }

  /** A loop's first line is a step each time round. */
  #loop({ node, ancestors }: Visit): void {
    const probe = this.#lineProbe(lineOf(node), [...ancestors, node]);
    if ("test" in node && node.test) this.#wrap(node.test, `(${probe},`, ")");
    else if ("right" in node) {
      const isAsync = "await" in node && node.await;
      if (node.type === "ForOfStatement" && !isAsync)
        this.#wrap(node.right, ` ${probesName}.each(()=>${probe},`, ")");
    }
    if (node.type === "ForInStatement" || (node.type === "ForStatement" && !node.test))
      this.#wrap(node.body, `{${probe};`, "}");
  }

  #statement({ node, ancestors }: Visit): void {
    const parent = ancestors.at(-1) as AnyNode;
    const isLoopHead = isLoop(parent) && "body" in parent && parent.body !== node;
    const isDefinition =
      node.type === "VariableDeclaration" && isFunction(node.declarations[0]?.init ?? undefined);
    if (isLoopHead || isDefinition || "directive" in node || parent.type === "LabeledStatement")
      return;
    const line = lineOf(node);
    let probe = `${this.#lineProbe(line, ancestors)};`;
    if (node.type === "BreakStatement") {
      const left = ancestors.findLast((outer) => isLoop(outer) || outer.type === "SwitchStatement");
      if (isLoop(left)) probe += `${probesName}.break();`;
    } else if (node.type === "ReturnStatement") {
      const at = ancestors.findLastIndex(isFunction);
      if (functionName(ancestors[at] as FunctionNode, ancestors.slice(0, at))) {
        const leave = `${probesName}.return(${String(line)}`;
        if (node.argument) this.#wrap(node.argument, ` ${leave},(`, "))");
        else probe += `${leave});`;
      }
    }
    const isInList = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent.type);
    if (isInList) this.#wrap(node, `;${probe}`, "");
    else this.#wrap(node, `{${probe}`, "}");
  }

  #expression({ node, ancestors }: Visit): void {
    const parent = ancestors.at(-1);
    const watch = (table: AnyNode): void => {
      // Brackets around part of an optional chain would end its short circuit.
      if (table.type === "Super" || this.source.slice(table.start, table.end).includes("?."))
        return;
      this.#wrap(table, ` ${probesName}.watch(`, ")");
    };
    if (node.type === "MemberExpression") {
      const isCalled = parent && "callee" in parent && parent.callee === node;
      const isTableMethod = isCalled && tableMethods.includes(namesIn(node.property)[0] ?? "");
      if (node.computed ? !isCalled : isTableMethod) watch(node.object);
    } else if (node.type === "CallExpression") {
      const [name = ""] = namesIn(node.callee);
      if (this.#wrapped.includes(name))
        this.#wrap(node.callee, ` ${probesName}.wrapped("${name}",`, ")");
    }
  }
}

export function instrument(source: string): { source: string; loops: Loop[] } {
  const instrumenter = new Instrumenter(source);
  const loops = instrumenter.visits
    .map(({ node }) => node)
    .filter(isLoop)
    .sort((a, b) => a.start - b.start)
    .map((node): Loop => [lineOf(node), lastLineOf(node)]);
  return { source: instrumenter.rewrite(), loops };
}
