// What the text of a learner's code says of its table, where one small recording cannot tell.
import { wordsIn } from "../source/entry.js";

/** Without strings, comments and the `self.` before a name. */
export const bareLine = (line: string): string =>
  line.replace(/(["'`]).*?\1|#.*|\/\/.*|\b(?:self|this)\./g, "");

const patternOf = (name: string): string =>
  `\\b${wordsIn(name).at(-1)?.replaceAll("$", "\\$") ?? ""}\\b`;

export const mentions = (line: string, name: string): boolean =>
  new RegExp(patternOf(name)).test(line);

export const assigns = (line: string, name: string): boolean =>
  new RegExp(`${patternOf(name)}(?:, *\\w+)* *(?:[-+*/%|&]*=(?!=)|\\+\\+|--)`).test(line);

export const isPrint = (line: string): boolean => /^\s*(?:print|console\.log)\(/.test(line);

/** Such code may keep its values for one fixed player, and not for the player to move. */
export const tracksTurns = (lines: string[]): boolean =>
  lines.some((line) => /(?<!re)turn|player|alice|bob|maximi[sz]|% *2\b|& *1\b/i.test(line));

/** Whether the table may use one entry for several positions, as one of only three entries does. */
export function reusesEntries(lines: string[], name: string): boolean {
  const moves = "insert|unshift|shift|pop|appendleft|splice|reverse|rotate";
  const reuse = new RegExp(
    `${patternOf(name)}(?:(?:\\[[^\\]]*\\])?\\[[^\\]]*[%&^]|\\.(?:${moves}))`,
  );
  return lines.some((line) => reuse.test(line));
}

/** Whether the line sets an entry of the table whose key is not a constant. */
export const fillsTable = (line: string, name: string): boolean =>
  new RegExp(
    `${patternOf(name)}(?:\\[[^=]*[a-z][^=]*\\] *[-+|]*=(?!=)|\\.(?:append|push|set)\\()`,
    "i",
  ).test(line);

const keywords = "return|if|elif|else|const|let|var|not|bool|Boolean|int|True|False|true|false";

/** Whether the lines use nothing but entries or results of `name`, and compare those only with 0. */
export function usesOnly(lines: string[], name: string): boolean {
  const use = `${patternOf(name)}(?:(?:\\[[^\\]]*\\])+|(?:\\.\\w+)?\\((?:[^()]|\\([^()]*\\))*\\))`;
  const rest = lines.join("\n").replace(new RegExp(use, "g"), "");
  const copies = [...rest.matchAll(/(\w+) *=(?!=)/g)].map(([, copy = ""]) => copy);
  const allowed = new RegExp(`\\b(?:${[keywords, "0", ...copies].join("|")})\\b`, "g");
  return !/[\w*/+-]/.test(rest.replace(allowed, ""));
}
