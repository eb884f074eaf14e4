import { Parser } from "acorn";
import lodash from "lodash";
import type { Variant } from "../repair/trial.js";
import type { Candidate } from "../source/entry.js";
import type { Argument } from "../../games/judge.js";
import type { Failure, Returned } from "../sandbox/protocol.js";
import { isStackOverflow, type Interpreter, type Print } from "../sandbox/worker/judge.js";
import { countSteps } from "./count-steps.js";
import { dialect } from "./dialect.js";
import { fileName, lineOf, syntaxErrorOf } from "./errors.js";
import { instrument, probesName } from "./instrument.js";
import { outlineOf } from "./outline.js";
import { Probes } from "./probes.js";
import { Script } from "./script.js";
import { plain, show } from "./values.js";

type Solve = (...input: Argument[]) => unknown;
type Methods = Partial<Record<string, Solve>>;

/** The judge has these classes of datastructures-js as globals, and we do not. */
const dataStructures = /\b((Min|Max)?(PriorityQueue|Heap)|Queue|Deque|Stack)\b/;

/** Every method prints, so that none reaches the page's own console. */
function consoleFor(print: Print): { log: (...values: unknown[]) => void } {
  const log = (...values: unknown[]): void => print(`${values.map(show).join(" ")}\n`);
  return new Proxy({ log }, { get: () => log });
}

function explain(error: unknown, source: string): Failure {
  const message = show(error);
  if (!(error instanceof Error)) return { kind: "exception", message };
  const syntax = syntaxErrorOf(error);
  if (syntax) return { kind: "syntax", ...syntax };
  const line = lineOf(error);
  if (isStackOverflow(error)) return { kind: "stack-overflow", message, line };
  if (error instanceof MissingLibrary)
    return { kind: "missing-library", message: error.message, line };
  const isUndefined = error instanceof ReferenceError || source.includes("@datastructures-js/");
  if (isUndefined && dataStructures.test(message))
    return { kind: "missing-library", message: "datastructures-js", line };
  const kind = /allocation|out of memory|too large/i.test(message) ? "memory" : "exception";
  return { kind, message, line };
}

class MissingLibrary extends Error {}

function require(name: string): unknown {
  if (name === "lodash") return lodash;
  throw new MissingLibrary(name);
}

function evaluate(
  body: string,
  { name, owner }: Candidate,
  print: Print,
  probes?: Probes | (() => void),
): (input: readonly Argument[]) => Returned {
  // An indirect eval is not strict, as the judge is not: `for (i = 0; …)` must run. The inner
  // function lets the learner declare `_` again.
  const topLevel = (0, eval)(
    `((console, _, require, ${probesName}) => (function () {${body}\nreturn ${owner ?? name} })())\n//# sourceURL=${fileName}`,
  ) as (...given: unknown[]) => unknown;
  const found = topLevel(consoleFor(print), lodash, require, probes);
  // The code may change its arguments, which a recording needs again.
  if (!owner) return (input) => plain((found as Solve)(...structuredClone(input)));
  const Owner = found as Methods & (new () => Methods);
  return (input) => plain((Owner[name] ? Owner : new Owner())[name]?.(...structuredClone(input)));
}

/** Takes away the globals that are not `builtIn`, which come from assigning to undeclared names. */
function takeGlobals(builtIn: Set<string>): Record<string, unknown> {
  const own = Object.keys(globalThis)
    .filter((name) => !builtIn.has(name))
    .map((name): [string, unknown] => [name, Reflect.get(globalThis, name)]);
  for (const [name] of own) Reflect.deleteProperty(globalThis, name);
  return Object.fromEntries(own);
}

/** For the top level of a variant, which may fill a table for every input at once. */
const mostLoadingSteps = 50_000_000;

/** `prepare` gives the script, and throws if the edit broke its syntax. */
function variantOf(prepare: () => string, entry: Candidate): Variant {
  let [steps, most] = [0, mostLoadingSteps];
  const step = (): void => {
    if (++steps > most) throw new Error("The variant took too many steps.");
  };
  let call: ReturnType<typeof evaluate> | undefined;
  return (input, mostSteps) => {
    try {
      call ??= evaluate(countSteps(prepare()), entry, () => undefined, step);
      [steps, most] = [0, mostSteps];
      const value = call(input);
      // The code may have caught the error that was to stop it.
      return steps > most ? { ending: "stopped" } : { ending: "returned", value, steps };
    } catch (error) {
      return { ending: steps > most || isStackOverflow(error) ? "stopped" : "failed" };
    }
  };
}

/** How TypeScript differs. */
export interface Syntax {
  parser: typeof Parser;
  toJavaScript: (source: string) => string;
}

export function javascript(
  { parser, toJavaScript }: Syntax = { parser: Parser, toJavaScript: (source) => source },
): Interpreter {
  const builtIn = new Set(Object.keys(globalThis));
  let paste = "";
  let script: Script;
  let loaded: Candidate;
  return {
    explain: (error) => explain(error, paste),
    parse(source) {
      paste = source;
      script = new Script(toJavaScript(source));
      return script.candidates;
    },
    load(entry, print) {
      loaded = entry;
      takeGlobals(builtIn);
      return evaluate(script.body(entry), entry, print);
    },
    repairer: (entry) => ({
      dialect,
      outline: () => outlineOf(paste, parser),
      *load(sources) {
        for (const source of sources) {
          takeGlobals(builtIn);
          yield variantOf(() => new Script(toJavaScript(source)).body(entry), entry);
        }
      },
    }),
    record(input, recorder) {
      const probes = new Probes(recorder);
      const { source, loops } = instrument(script.body(loaded));
      recorder.setLoops(loops);
      const globals = takeGlobals(builtIn);
      try {
        return evaluate(source, loaded, () => undefined, probes)(input);
      } finally {
        probes.paused = true;
        takeGlobals(builtIn);
        Object.assign(globalThis, globals);
      }
    },
  };
}
