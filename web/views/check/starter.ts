// The code that a learner starts from: the judge's, in each language, or an author's own.
import type { Judge } from "../../games/judge.js";
import { languageNames } from "../shared/editor/languages.js";

export type StarterLanguage = keyof typeof languageNames;

const isInterpreted = (language = ""): boolean => /^(python|javascript|typescript)$/.test(language);

const types = {
  python: { boolean: "bool", number: "int", fraction: "float", string: "str", row: "List[int]" },
  typescript: {
    boolean: "boolean",
    number: "number",
    fraction: "number",
    string: "string",
    row: "number[]",
  },
  cpp: {
    boolean: "bool",
    number: "int",
    fraction: "double",
    string: "string",
    row: "vector<int>&",
  },
  java: { boolean: "boolean", number: "int", fraction: "double", string: "String", row: "int[]" },
};

/** Without empty lines around it, and without the indentation that all its lines share. */
export function dedent(source: string): string {
  const lines = source
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indents = lines.map((line) => line.search(/\S/)).filter((at) => at >= 0);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map((line) => line.slice(shared)).join("\n");
}

/** The judge's function around `body`. */
export function starterCode(judge: Judge, language: StarterLanguage, body = ""): string {
  const [method] = judge.methods;
  const type = types[language === "javascript" ? "typescript" : language];
  const answer = type[judge.tolerance ? "fraction" : judge.answerType];
  const list = (write: (name: string, type: string) => string): string =>
    judge.parameters
      .map(({ codeName, isRow, isRest, isText }) =>
        isRest && language === "python"
          ? write(`*${codeName}`, type.number)
          : write(
              isRest && isInterpreted(language) ? `...${codeName}` : codeName,
              isText ? type.string : isRow ? type.row : type.number,
            ),
      )
      .join(", ");
  const typeFirst = list((name, kind) => `${kind} ${name}`);
  const typeLast = list((name, kind) => `${name}: ${kind}`);
  const inside = (depth: number): string => dedent(body).replace(/^/gm, " ".repeat(depth));
  return {
    python: `class Solution:\n    def ${method}(self, ${typeLast}) -> ${answer}:\n${inside(8)}`,
    javascript: `var ${method} = function (${list((name) => name)}) {\n${inside(4)}\n};`,
    typescript: `function ${method}(${typeLast}): ${answer} {\n${inside(4)}\n}`,
    cpp: `class Solution {\npublic:\n    ${answer} ${method}(${typeFirst}) {\n${inside(8)}\n    }\n};`,
    java: `class Solution {\n    public ${answer} ${method}(${typeFirst}) {\n${inside(8)}\n    }\n}`,
  }[language];
}

export const isStarterCode = (judge: Judge, source: string): boolean =>
  Object.keys(languageNames).some(
    (language) => starterCode(judge, language as StarterLanguage) === source,
  );

/** What to select for typing: the first blank, the end of a line that is only indented, or else the end. */
export function selectionIn(source: string): [start: number, end: number] {
  const blank = /\b____\b|(?<=^ +)$/m.exec(source);
  return blank ? [blank.index, blank.index + blank[0].length] : [source.length, source.length];
}
