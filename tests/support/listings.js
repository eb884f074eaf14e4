// Compiles and runs listings of Stone Game IV, in each of the four languages.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { quickJava } from "./java.js";

const folder = mkdtempSync(join(tmpdir(), "listings-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe", env: quickJava });
const write = (name, text) => (writeFileSync(join(folder, name), text), name);

/** Each puts many listings into one program, to compile once. It prints a line of bits for each. */
export const languages = {
  python: {
    needs: "python3",
    execute: (source) => run("python3", write("main.py", source)),
    join: (cases) =>
      cases
        .map(
          ({ source, method, piles }) =>
            `${source}\nprint("".join(str(int(Solution().${method}(n))) for n in [${piles}]))`,
        )
        .join("\n"),
  },
  javascript: {
    needs: "node",
    execute: (source) => run(process.execPath, write("main.cjs", source)),
    join: (cases) =>
      cases
        .map(
          ({ source, method, piles }) =>
            `(() => {${source}\nconsole.log([${piles}].map((n) => +${method}(n)).join(""));})();`,
        )
        .join("\n"),
  },
  cpp: {
    needs: "c++",
    execute: (source) => (
      run("c++", "-std=c++17", write("main.cpp", source), "-o", "main"),
      run(join(folder, "main"))
    ),
    join: (cases) =>
      `${cases.map(({ source }, index) => source.replace(/\b(Solution|movesUpTo)\b/g, `$1${index}`)).join("\n")}
      #include <cstdio>
      int main() { ${cases.map(({ method, piles }, index) => `for (int n : {${piles}}) std::printf("%d", Solution${index}().${method}(n)); std::puts("");`).join("\n")} }`,
  },
  java: {
    needs: "javac",
    execute: (source) => (
      run("javac", write("Main.java", source)),
      run("java", "-cp", ".", "Main")
    ),
    join(cases) {
      const classes = cases
        .map(({ source }, index) => source.replace(/\b(Solution|Moves)\b/g, `$1${index}`))
        .join("\n");
      const calls = cases.map(
        ({ method, piles }, index) =>
          `for (int n : new int[] {${piles}}) System.out.print(new Solution${index}().${method}(n) ? 1 : 0); System.out.println();`,
      );
      const imports = /^import .*$/gm;
      return `${classes.match(imports)?.join("\n") ?? ""}\n${classes.replace(imports, "")}\nclass Main { public static void main(String[] args) { ${calls.join("\n")} } }`;
    },
  },
};
