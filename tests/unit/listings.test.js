// Runs every listing that the code panel can show, as the reader would copy it, against the engine.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import createLessons from "../../.build/wasm/lessons.js";
import { losingPiles } from "../../dist/lib/solver.js";
import { wasmDir } from "../../tools/paths.js";
import { which } from "../../tools/shell.js";
import { Engine } from "../../web/engine/engine.js";
import { range } from "../../web/model/numbers.js";
import { readAnswers } from "../../web/model/read-answers.js";
import { choices } from "../../web/model/settings.js";
import { listingFor, printAnswers } from "../../web/widget/listings/listings.js";
import { faultyListing } from "../../web/widget/mistakes/patches.js";

const folder = mkdtempSync(join(tmpdir(), "listings-"));
afterAll(() => rmSync(folder, { recursive: true }));

const copied = (lines) =>
  lines
    .filter(({ tag }) => tag !== "removed")
    .map(({ code }) => `${code}\n`)
    .join("");
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
const write = (name, text) => (writeFileSync(join(folder, name), text), name);

/** Each puts many listings into one program, to compile once. `call` prints a listing's answers as bits. */
const languages = {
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

const ruleSets = [
  ...[
    "squares",
    "squares,2",
    "1-3",
    "4,7-8",
    "cubes",
    "triangular",
    "primes",
    "fibonacci",
    "factorials",
    "powers-of-2",
    "cubes,primes,10",
  ].map((moves) => ({ moves, misere: false })),
  ...["squares", "primes", "4,7-8"].map((moves) => ({ moves, misere: true })),
];

const cases = [];

beforeAll(async () => {
  const bits = (piles, wins) => piles.map((n) => Number(wins(n))).join("");
  for (const rules of ruleSets) {
    const classic = rules.moves === "squares" && !rules.misere;
    const losing = new Set(await losingPiles(100_000, rules));
    for (const algorithm of choices.algorithm) {
      const piles = [
        ...range(0, algorithm === "recursion" ? 18 : 130),
        ...(classic && algorithm === "table" ? [99_919, 100_000] : []),
      ];
      cases.push({
        name: `${algorithm} ${JSON.stringify(rules)}`,
        listing: listingFor(algorithm, rules),
        method: classic ? "winnerSquareGame" : "firstPlayerWins",
        piles,
        expected: bits(piles, (n) => !losing.has(n)),
      });
    }
  }
  const { module } = await Engine.start(
    createLessons,
    await WebAssembly.compile(readFileSync(join(wasmDir, "lessons.wasm"))),
  );
  const classicLosing = new Set(await losingPiles(30));
  // "short-table" is left out: in C++ it would write out of range.
  for (const bug of choices.mistake.filter((name) => name !== "check" && name !== "short-table")) {
    const slowButRight = bug.endsWith("memo");
    const piles = range(1, slowButRight ? 18 : 60);
    cases.push({
      name: bug,
      listing: faultyListing(bug),
      method: "winnerSquareGame",
      piles,
      expected: bits(piles, (n) =>
        slowButRight ? !classicLosing.has(n) : module.faultyTable(bug, n)[n],
      ),
    });
  }
});

describe.each(Object.entries(languages))("%s", (language, { needs, execute, join: program }) => {
  const runnable = test.skipIf(!which(needs));

  runnable(
    "correct listings agree with the engine, and faulty ones with the faulty solvers",
    () => {
      const lines = execute(
        program(cases.map((one) => ({ ...one, source: copied(one.listing[language]) }))),
      )
        .trim()
        .split("\n");
      expect(cases.map(({ name }, index) => [name, lines[index]])).toEqual(
        cases.map(({ name, expected }) => [name, expected]),
      );
    },
  );

  runnable(
    "the lines that print a solution's answers give a paste that the checker reads",
    async () => {
      const solution = copied(listingFor("table", ruleSets[0])[language]);
      const losing = await losingPiles(60);
      expect(readAnswers(execute(solution + copied(printAnswers[language])))).toMatchObject({
        form: "pairs",
        answers: range(1, 60).map((pile) => ({ pile, wins: !losing.includes(pile) })),
      });
    },
  );
});

test("every language has the lines that the panel highlights, and no tag shows", () => {
  const tags = {
    table: ["init", "loop", "try", "flip"],
    recursion: ["try", "loss", "return"],
    memo: ["hit"],
  };
  for (const [algorithm, needed] of Object.entries(tags)) {
    for (const lines of ruleSets.flatMap((rules) => Object.values(listingFor(algorithm, rules)))) {
      expect(lines.filter(({ code }) => code.trim()).map(({ tag }) => tag)).toEqual(
        expect.arrayContaining(needed),
      );
      expect(copied(lines)).not.toContain("@");
    }
  }
});

test.skipIf(!which("python3"))("the table of size n fails as the view says", () => {
  const source = `${copied(faultyListing("short-table").python)}\ntry: Solution().winnerSquareGame(1)\nexcept IndexError: print("index error")`;
  expect(languages.python.execute(source)).toBe("index error\n");
});
