// C++ for the judge. The verdict comes from the code as it was written. A second build, with probes,
// gives the recording, and the line of a crash, which not every browser's stack trace has.
import type { Argument } from "../../games/judge.js";
import { functionsIn } from "../programs/functions.js";
import type { Failure } from "../sandbox/protocol.js";
import type { Interpreter } from "../sandbox/worker/judge.js";
import { CompileError, type Compiler } from "./compiler.js";
import { dialect } from "./dialect.js";
import { driverFor, filesFor } from "./driver.js";
import { compileFailure, crashFailure } from "./failures.js";
import { instrument, type Instrumented } from "./instrument.js";
import { outlineOf } from "./outline.js";
import { Probes, probesHeader } from "./probes.js";
import { OutOfSteps, Program } from "./program.js";
import { Variants } from "./variants.js";
import { withWideIntegers, withWideLong } from "./wide-integers.js";

/** The longest run of the build with probes. */
const probedRunMs = 3_000;

export function cpp(compiler: Compiler): Interpreter {
  let [source, driver] = ["", ""];
  let widen = withWideIntegers;
  let compiled: WebAssembly.Module;
  let lastInput: readonly Argument[] | undefined;
  let probed: (Instrumented & { module: WebAssembly.Module }) | undefined;

  /** With the judge's `size_t` if that compiles, and else with the library's. */
  function build(): WebAssembly.Module {
    try {
      widen = withWideIntegers;
      return compiler.build(filesFor(widen(source), driver));
    } catch (error) {
      if (!(error instanceof CompileError) || widen(source) === withWideLong(source)) throw error;
      try {
        widen = withWideLong;
        return compiler.build(filesFor(widen(source), driver));
      } catch {
        throw error;
      }
    }
  }

  function buildProbed(): NonNullable<typeof probed> {
    if (probed) return probed;
    const instrumented = instrument(widen(source));
    const files = filesFor(instrumented.source, driver, probesHeader);
    return (probed = { ...instrumented, module: compiler.build(files, { isQuick: true }) });
  }

  /** Makes the last call again. Undefined unless it crashes in the same way. */
  function lineOfCrash({ kind }: Failure): number | undefined {
    let probes: Probes | undefined;
    try {
      const { module } = buildProbed();
      probes = new Probes(performance.now() + probedRunMs);
      const program = new Program(module, probes);
      if (lastInput) program.call(lastInput);
    } catch (error) {
      if (crashFailure(error).kind === kind && !(error instanceof OutOfSteps))
        return kind === "no-return" ? probes?.lastExit : probes?.line;
    }
    return undefined;
  }

  /** An error that shows only in our driver, as after a missing brace, is looked for without it. */
  function explainCompileError({ message }: CompileError): Failure {
    const failure = compileFailure(message);
    if (!/^main\.cpp:.* error: /.test(/^.*\berror: .*/m.exec(message)?.[0] ?? "")) return failure;
    try {
      compiler.checkSyntax({ "main.cpp": `#line 1 "solution.cpp"\n${source.trimEnd()}` });
      return failure;
    } catch (error) {
      return error instanceof CompileError ? compileFailure(error.message) : failure;
    }
  }

  return {
    parse(text) {
      [source, lastInput, probed] = [text, undefined, undefined];
      const functions = functionsIn(source);
      if (functions.length === 0) compiler.checkSyntax(filesFor(source, ""));
      return functions;
    },
    compile(entry, example) {
      driver = driverFor(entry, example);
      compiled = build();
    },
    load(_, print) {
      const program = new Program(compiled, { print });
      return (input) => program.call((lastInput = input));
    },
    record(input, recorder) {
      const { module, loops, isWhole } = buildProbed();
      if (!isWhole) throw new Error("Some lines would be missing from the recording.");
      const probes = new Probes(performance.now() + probedRunMs);
      const program = new Program(module, probes);
      recorder.setLoops(loops);
      probes.recorder = recorder;
      return program.call(input);
    },
    repairer(entry, example) {
      const variants = new Variants(compiler, entry, example, widen);
      return {
        dialect,
        isCostly: true,
        outline: () => outlineOf(source),
        load: (all) => variants.load(all),
      };
    },
    explain(error) {
      if (error instanceof CompileError) return explainCompileError(error);
      const failure = crashFailure(error);
      return failure.kind === "stack-overflow"
        ? failure
        : { ...failure, line: lineOfCrash(failure) };
    },
  };
}
