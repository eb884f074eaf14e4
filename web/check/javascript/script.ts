// Reads a pasted script: which functions it defines, and which of its lines only try them out.
import { parse, type AnyNode } from "acorn";
import { wordsIn, type Candidate } from "../source/entry.js";
import { isFunction } from "./tree.js";

/** What a driver needs from Node or a page, and the sandbox lacks. */
const outsideNames = ["require", "module", "exports", "process", "prompt", "readline", "document"];

export class Script {
  readonly #statements: AnyNode[];

  /** Throws a SyntaxError with a `loc`, which the engines' own parsers do not give. */
  constructor(private readonly source: string) {
    this.#statements = parse(source, {
      ecmaVersion: "latest",
      allowImportExportEverywhere: true,
    }).body.map((node) => ("declaration" in node ? (node.declaration ?? node) : node));
  }

  get candidates(): Candidate[] {
    return this.#statements.flatMap((node) => this.#functionsIn(node));
  }

  /**
   * The script as a function's body, with every line where it was. Lines that try the solution out
   * or read input are the learner's driver. They run, but what they throw is only printed.
   */
  body(entry: Candidate): string {
    const driverNames = new Set([entry.owner ?? entry.name, ...outsideNames]);
    let body = "";
    let end = 0;
    for (const node of this.#statements) {
      let text = this.#textOf(node);
      if (/^(Import|Export)/.test(node.type)) text = text.replace(/.+/g, "");
      else if (!this.#defines(node) && wordsIn(text).some((word) => driverNames.has(word))) {
        for (const { id } of node.type === "VariableDeclaration" ? node.declarations : [])
          for (const word of wordsIn(this.#textOf(id))) driverNames.add(word);
        text = `try { ${text.replace(/^(const|let)\b/, "var")} } catch (e) { console.log(e) }`;
      }
      // Between statements lie only comments and the word `export`.
      body += `${this.source.slice(end, node.start).replace(/.+/g, "")}${text};`;
      end = node.end;
    }
    return body;
  }

  #textOf({ start, end }: AnyNode): string {
    return this.source.slice(start, end);
  }

  #defines(node: AnyNode): boolean {
    return node.type === "ClassDeclaration" || this.#functionsIn(node).length > 0;
  }

  #functionsIn(node: AnyNode, owner?: string): Candidate[] {
    const named = (id: AnyNode | null | undefined, value?: AnyNode | null): Candidate[] =>
      id?.type === "Identifier" && value ? this.#candidate(id.name, value, owner) : [];
    switch (node.type) {
      case "FunctionDeclaration":
        return named(node.id, node);
      case "VariableDeclaration":
        return node.declarations.flatMap(({ id, init }) => named(id, init));
      case "ExpressionStatement":
        return node.expression.type === "AssignmentExpression"
          ? named(node.expression.left, node.expression.right)
          : [];
      case "ClassDeclaration":
        return node.body.body.flatMap((member) => this.#functionsIn(member, node.id?.name));
      case "MethodDefinition":
      case "PropertyDefinition":
        return named(node.key, node.value);
      default:
        return [];
    }
  }

  #candidate(name: string, value: AnyNode, owner: string | undefined): Candidate[] {
    const text = this.#textOf(value);
    // A call may make a function, as `memoise((n) => …)` does, whose parameters are out of sight.
    if (value.type === "CallExpression" && [value.callee, ...value.arguments].some(isFunction))
      return value.callee.type === "MemberExpression" ? [] : [{ name, owner, arity: [1, 9], text }];
    if (!isFunction(value)) return [];
    // A missing argument is no error here, and `memo = memo || {}` relies on that.
    const most = value.params.at(-1)?.type === "RestElement" ? 9 : value.params.length;
    return [{ name, owner, arity: [0, most], text }];
  }
}
