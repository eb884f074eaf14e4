// Runs Clang on a few files, with the judge's headers precompiled.
import type * as Yowasp from "@yowasp/clang";
import flags from "./compile_flags.txt?raw";
import gnu from "./gnu.hpp?raw";
import harness from "./harness.hpp?raw";
import prelude from "./prelude.hpp?raw";

export type Clang = typeof Yowasp;

/** Its message is all that the compiler or the linker wrote. */
export class CompileError extends Error {}

const mebibyte = 2 ** 20;

export interface BuildOptions {
  /** Compiles faster, to a program that runs slower. */
  isQuick?: boolean;
  memoryMebibytes?: number;
}

export class Compiler {
  constructor(
    private readonly clang: Clang,
    private readonly precompiledHeader: Uint8Array,
  ) {}

  /** Compiles and links "main.cpp", which may include the other files and "harness.hpp". */
  build(
    files: Record<string, string>,
    { isQuick = false, memoryMebibytes = 512 }: BuildOptions = {},
  ): WebAssembly.Module {
    const { program } = this.#run(files, [
      ...(isQuick ? ["-Xclang", "-disable-llvm-passes"] : []),
      "-mexec-model=reactor",
      // With the stack first, its overflow traps, and cannot overwrite the globals.
      `-Wl,--stack-first,-z,stack-size=${String((memoryMebibytes / 8) * mebibyte)}`,
      `-Wl,--max-memory=${String(memoryMebibytes * mebibyte)},--strip-all`,
      "-oprogram",
    ]);
    return new WebAssembly.Module(program as Uint8Array<ArrayBuffer>);
  }

  /** Throws if "main.cpp" has an error. */
  checkSyntax(files: Record<string, string>): void {
    this.#run(files, ["-fsyntax-only"]);
  }

  #run(files: Record<string, string>, options: string[]): Yowasp.Tree {
    const decoder = new TextDecoder();
    let messages = "";
    const write = (bytes: Uint8Array | null): void => {
      if (bytes) messages += decoder.decode(bytes, { stream: true });
    };
    const command = [
      ...flags.trim().split("\n"),
      ...["-include-pch", "prelude.pch", "-I.", "-w", "-ferror-limit=0", "-fno-caret-diagnostics"],
      ...options,
      "main.cpp",
    ];
    const tree = {
      ...files,
      "gnu.hpp": gnu,
      "harness.hpp": harness,
      "prelude.hpp": prelude,
      "prelude.pch": this.precompiledHeader,
      // GCC's header of everything, which a solution has without asking.
      bits: { "stdc++.h": "" },
    };
    const streams = { stdout: write, stderr: write, decodeASCII: false, synchronously: true };
    try {
      return this.clang.commands["clang++"](command, tree, streams) as Yowasp.Tree;
    } catch (error) {
      throw error instanceof this.clang.Exit ? new CompileError(messages) : error;
    }
  }
}
