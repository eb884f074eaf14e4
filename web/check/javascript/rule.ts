// Runs a rule as a module would, strictly and with no library, so that it also runs in a snippet.
import { parse, type AnyNode } from "acorn";
import type { AnyGameRule } from "../../engine/rule.js";
import type { RuleInterpreter } from "../sandbox/worker/rule.js";
import { fileName, lineOf, syntaxErrorOf } from "./errors.js";
import { show } from "./values.js";

const members = ["name", "rule", "start", "scoring", "repetition", "moves"];
/** At the top level, a variable that is no function may well have one of these names. */
const optionalFunctions = ["result", "show"];

function namesDeclaredBy(node: AnyNode): string[] {
  const declared =
    node.type === "VariableDeclaration"
      ? node.declarations
      : node.type === "FunctionDeclaration"
        ? [node]
        : [];
  return declared.flatMap(({ id }) => (id?.type === "Identifier" ? id.name : []));
}

/** The rule is the last object that has `moves`, or else its members stand at the top level. */
function load(source: string): ReturnType<RuleInterpreter["load"]> {
  const names = parse(source, { ecmaVersion: "latest", sourceType: "module" }).body.flatMap(
    namesDeclaredBy,
  );
  const topLevel = (0, eval)(
    `(function () {"use strict";${source}\nreturn { ${names.join()} } })\n//# sourceURL=${fileName}`,
  ) as () => Record<string, AnyGameRule | undefined>;
  const values = topLevel();
  const holder = names.findLast((name) => typeof values[name]?.moves === "function");
  if (holder) return { rule: values[holder] as AnyGameRule, expression: holder };
  const given = [
    ...members.filter((name) => names.includes(name)),
    ...optionalFunctions.filter((name) => typeof values[name] === "function"),
  ];
  const rule = Object.fromEntries(given.map((name) => [name, values[name]]));
  return { rule: rule as unknown as AnyGameRule, expression: `{ ${given.join(", ")} }` };
}

export function javascriptRule(): RuleInterpreter {
  // A rule is called for every position, and its prints would flood the page's console.
  Object.assign(self, { console: new Proxy({}, { get: () => () => undefined }) });
  return {
    load,
    explain: (error) =>
      error instanceof Error
        ? (syntaxErrorOf(error) ?? { message: String(error), line: lineOf(error) })
        : { message: show(error) },
  };
}
