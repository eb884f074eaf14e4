/** The compiler's files, which are served from `cpp/` beside the script. */
export const cppFiles = [
  "clang.mjs",
  "llvm.core.wasm.gzip",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar.gzip",
  "prelude.pch.gzip",
] as const;

/** It lies with the compiler, so that only those who run C++ get it. */
export const cppSandboxPage = "cpp/sandbox.html";

/** Their size, to state before they are fetched. A test keeps it true. */
export const cppMegabytes = 40;
