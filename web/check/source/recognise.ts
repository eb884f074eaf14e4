// Tells code from printed output, and one language from another. The text is only ever matched.
import { fencedBlocks, plainText, withoutLineNumbers } from "./tidy.js";

/** Run here, in the sandbox. */
export type Runnable = "python" | "javascript" | "typescript" | "cpp";
/** Can be handed back inside a complete program, for a compiler elsewhere. */
export type Compiled = "cpp" | "java";
export type Language = Runnable | Compiled | "other";

export interface Code<In extends Language = Language> {
  language: In;
  /** The code alone, with each line where it was in the paste. */
  source: string;
  /** Set if it is a function's body, without the function. */
  isBody?: boolean;
  /** Where it starts, if the paste has other blocks of code too. */
  blockLine?: number | undefined;
}

/** A solution shows its language well within this many characters. */
const sampleLength = 20_000;
const keyword = /\b(def|class|function|lambda|return)\b|=>/;
/** A report or a compiler's message may quote code, but it starts with its own words. */
const reportStart =
  /^\s*((Runtime|Compile) Error|Wrong Answer|Traceback|(执行|编译)出错|(Line \d+|\S{1,200}): .{0,80}(error|In (member )?function)\b)/;

/** The first that matches decides. Repeats are bounded, so that no paste makes them slow. */
const signs: [Language, RegExp][] = [
  [
    "python",
    /^[ \t]{0,40}(def \w+ ?\([^]{0,300}:|class \w+(\(\w*\))?:\s*$|for \w+ in x?range\(|\w+ = lambda )/m,
  ],
  ["other", /\b(func|fn|fun|def) \w+[( ]|\bpublic (static )?bool \w|<\?php|\bfunction \w+\(\$/],
  ["cpp", /#include|\b(public|private) ?:|\b(bool\s+\w+ ?\(|vector ?<)[^]{0,200}\)\s*\{/],
  [
    "java",
    /\bimport java|\b(boolean|Boolean|public( static)? (int|long|void|String))\s+\w+ ?\([^)]{0,200}\)\s*[{t]/,
  ],
  ["cpp", /\b(int|long|void)\s+\w+ ?\([^)]{0,200}\)\s*\{/],
  [
    "typescript",
    /[\w)?] ?: ?(number|boolean|any|Map<|Array<|Record<)|\bnew \w+<| as (number|bool)/,
  ],
  [
    "javascript",
    /\bfunction\b[\s\w$]{0,80}\(|= ?(\([^)]{0,200}\)|\w+) ?=>|\b(class \w+\s*\{|for ?\((let|var|const) )/,
  ],
];

/** The same for a body that defines no function. With none of these, it is Python. */
const bodySigns: [Language, RegExp][] = [
  ["java", /\b(boolean|int)(\[\])+ \w|\bboolean \w/],
  ["cpp", /\bvector ?<|\b(int|bool|auto) \w/],
  ["javascript", /;\s*$|===|&&|\|\||![^=]|\b(true|false|let|const|var|Math)\b/m],
];

const comment = /\/\*[^]*?(\*\/|$)|(?<![\w)\]] ?)\/\/.*|#(?!include).*/g;
/** A return statement, and not a printed label such as "return value: True". */
const returnStatement = /(?:^|[:;)])[ \t]{0,40}return (?![\w ]{0,40}(:|(?<!=)= ))/gm;

/** Statements that no program prints, for code that has neither a function nor a `return`. */
const statement = /% ?\d+\)? ?[=!]=|\] ?\* ?[(\w]|^[ \t]{0,40}(print|console\.log|while|if) ?\(/m;
/** After a program's own prints, this quotes lines of code. */
const traceback = /^(Traceback \(|Runtime Error)/m;

/** Without comments: the start, and the part from the first keyword on, which may follow a long table. */
function sampleOf(source: string): string {
  const from = Math.max(sampleLength, source.search(keyword) - 200);
  return [source.slice(0, sampleLength), source.slice(from, from + sampleLength)]
    .map((part) => part.replace(comment, ""))
    .join("");
}

/** Whether what follows `before` stands outside every function. */
function isTopLevel(before: string, language: Language): boolean {
  if (language !== "python") return before.split("{").length === before.split("}").length;
  const indent = /\n([ \t]*)$/.exec(before.slice(-200))?.[1]?.length ?? Infinity;
  const definition = /^([ \t]{0,40})(def|class) /m.exec(before)?.[1]?.length;
  return definition === undefined || indent <= definition;
}

function codeIn(source: string): Code | undefined {
  const sample = sampleOf(source);
  const first = (list: typeof signs): Language | undefined =>
    list.find(([, sign]) => sign.test(sample))?.[0];
  const lastReturn = [...sample.matchAll(returnStatement)].at(-1);
  const hasStatements = (lastReturn ?? statement.test(sample)) && !traceback.test(sample);
  const language = first(signs) ?? (hasStatements && (first(bodySigns) ?? "python"));
  if (!language) return undefined;
  const before = lastReturn && sample.slice(0, sample.indexOf("return", lastReturn.index));
  const isBody = before !== undefined && language !== "other" && isTopLevel(before, language);
  return { language, source, isBody };
}

/** The code in a paste, or undefined where it holds none. */
export function recognise(paste: string): Code | undefined {
  const text = plainText(paste);
  if (reportStart.test(text.trimStart().slice(0, 400))) return undefined;
  const blocks = fencedBlocks(text).flatMap((block) => codeIn(withoutLineNumbers(block)) ?? []);
  // Notes tend to end with their best solution, and a block that returns nothing only calls one.
  const solutions = blocks.filter(({ source }) => /\b(return|lambda)\b|=>/.test(source));
  const code = solutions.findLast(({ isBody }) => !isBody) ?? solutions.at(-1) ?? blocks[0];
  if (!code) return codeIn(withoutLineNumbers(text.replace(/```|~~~/g, "")));
  return { ...code, blockLine: blocks.length > 1 ? code.source.search(/[^\n]/) + 1 : undefined };
}

/** The first file of the learner's own that the code imports. Python names a missing one itself. */
export function localImportIn(source: string): string | undefined {
  return /(?:#include *"(?!bits\/)|\b(?:from|import|require) ?\(? ?["'](?=\.))([^"'\n]{1,80})/.exec(
    source,
  )?.[1];
}
