import type { Column, Plan, Program } from "./plan.js";

const importLine = /^[ \t]*import [\w.* ]+;/gm;
/** What the judge imports. */
const imports = ["util", "util.function", "util.stream", "math"].map(
  (name) => `import java.${name}.*;`,
);

/** The judge has JavaFX's `Pair`, which a JDK does not. */
const pair = `
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}
`;
const needsPair = (code: string): boolean =>
  /\bPair\s*</.test(code) && !/\b(class|record|interface)\s+Pair\b/.test(code);

const generators = `
  static int[] repeated(int[] block, int length) {
    return IntStream.range(0, length).map(at -> block[at % block.length]).toArray();
  }

  static int[] joined(int[] row, int[] rest) {
    return IntStream.concat(Arrays.stream(row), Arrays.stream(rest)).toArray();
  }
`;

const types = { number: "int", list: "int[]", text: "String" };

const declare = ({ name, type, literal }: Column): string =>
  `  static ${types[type]}[] ${name} = {${literal}};`;

/** One file may have one public class, and ours is `Main`, which online compilers look for. */
const asNeighbour = (code: string): string =>
  code
    .replace(/^[ \t]*package [\w.]+;|\bpublic\s+(?=(final\s+)?class\b)|\bprivate\s+/gm, "")
    .replace(/\bMain\b/g, "LearnerMain");

export function java({ source, owner, columns, count, call, key, mark }: Plan): Program {
  const code = asNeighbour(source.replace(importLine, "")).trim();
  const own =
    source
      .match(importLine)
      ?.map((line) => line.trim())
      .filter((line) => !line.includes("javafx.")) ?? [];
  return {
    fileName: "Main.java",
    command: "java Main.java",
    source: `${[...new Set([...imports, ...own])].join("\n")}

public class Main {
${columns.map(declare).join("\n")}
${columns.some(({ type }) => type === "list") ? generators : ""}
  static void check() {
    System.out.println("${mark} ${count} calls");
    for (int i = 0; i < ${count}; i++) {
      Object answer = new ${asNeighbour(owner ?? "Solution")}().${call};
      System.out.println("${mark} " + ${key} + " " + answer);
    }
  }

  public static void main(String[] args) {
    // The default stack is too small for a recursion 100,000 deep.
    new Thread(null, Main::check, "check", 1 << 28).start();
  }
}

${owner ? code : `class Solution {\n${code}\n}`}
${needsPair(code) ? pair : ""}`,
  };
}
