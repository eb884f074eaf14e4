// Says what a compiler's messages or a program's crash mean.
import { failureKinds, type Failure } from "../sandbox/protocol.js";
import { isStackOverflow } from "../sandbox/worker/judge.js";
import { Crash } from "./program.js";

/** The first error. One in a header has a note that names the solution's line. */
export function compileFailure(messages: string): Failure {
  const [first = ""] = messages.split(/\n(?=.*\berror: )/).filter(hasError);
  const [, message = messages] = /\berror: (.*)/.exec(first) ?? [];
  const [, line] = /^(?:\.\/)?solution\.cpp:(\d+):/m.exec(first) ?? [];
  return {
    kind: "compile",
    // The linker starts with the name of a temporary file.
    message: message.replace(/^\S+\.o: /, ""),
    line: line ? Number(line) : undefined,
  };
}

const hasError = (message: string): boolean => /\berror: /.test(message);

export function crashFailure(error: unknown): Failure {
  if (isStackOverflow(error)) return { kind: "stack-overflow", message: "" };
  // The library's checks trap, and so does an address outside the memory.
  if (error instanceof WebAssembly.RuntimeError) return { kind: "index", message: "" };
  if (!(error instanceof Crash))
    return { kind: "exception", message: error instanceof Error ? error.message : String(error) };
  const kind = failureKinds.find((each) => each === error.kind);
  if (kind) return { kind, message: "" };
  if (/^out_of_range/.test(error.message)) return { kind: "index", message: "" };
  if (/bad_alloc/.test(error.message)) return { kind: "memory", message: "" };
  return { kind: "exception", message: error.message.replace(" in -fno-exceptions mode", "") };
}
