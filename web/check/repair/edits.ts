// Lists the small edits of a learner's code, the likeliest first.
import { lineAt, type Edit } from "./edit.js";
import { proposalsFor, ranks, type Proposal, type Surroundings } from "./expression-edits.js";
import type { Dialect, Move, Outline, Role, Span } from "./outline.js";
import { proposalsForStatement } from "./statement-edits.js";

export interface RankedEdit extends Edit {
  rank: number;
}

/** A longer expression is too much to call a small change. */
const longestPart = 40;

const contains = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

function surroundingsOf(
  source: string,
  outline: Outline,
  dialect: Dialect,
  answersAreTruths: boolean,
): Surroundings {
  const { expressions, declarations } = outline;
  const textOf = ({ start, end }: Span): string => source.slice(start, end);
  const distinct = (spans: Span[]): string[] => [...new Set(spans.map(textOf))];
  const namesAs = (role: Role): string[] =>
    distinct(expressions.filter((node) => node.kind === "name" && node.role === role));
  const tables = namesAs("table");
  const functions = [
    ...namesAs("callee"),
    ...declarations.filter(({ isFunction }) => isFunction).map(({ name }) => name),
  ];
  const useOf = (name: string): Role =>
    functions.includes(name) ? "callee" : tables.includes(name) ? "table" : "value";
  const declaredAt = (at: Span): string[] => [
    ...new Set(declarations.filter((scope) => contains(scope, at)).map(({ name }) => name)),
  ];
  /** Gives the texts of those of `all` that use a variable, and only such as exist at a place. */
  const usable = (all: Span[]): ((at: Span) => string[]) => {
    const short = all
      .filter(({ start, end }) => end - start <= longestPart)
      .map((part) => ({
        ...part,
        names: distinct(expressions.filter((node) => node.kind === "name" && contains(part, node))),
      }));
    return (at) => {
      const declared = declaredAt(at);
      const exists = (name: string): boolean => declared.includes(name) || useOf(name) !== "value";
      return distinct(short.filter(({ names }) => names.length > 0 && names.every(exists)));
    };
  };
  return {
    dialect,
    textOf,
    namesLike(name, at) {
      const declared = declaredAt(at);
      return declared.includes(name) ? declared.filter((each) => useOf(each) === useOf(name)) : [];
    },
    valuesAt: (at) => declaredAt(at).filter((name) => useOf(name) === "value"),
    partsAt: usable(
      expressions.filter(
        ({ kind, role }) =>
          ["index", "call", "other"].includes(kind) && role !== "table" && role !== "callee",
      ),
    ),
    indicesAt: usable(expressions.filter(({ role }) => role === "index")),
    middleOf: ({ kind: outer, parts: [first] }) =>
      expressions.find(
        ({ kind, start, end }) => kind === outer && start === first?.start && end === first.end,
      )?.parts[1],
    isCompared: (at) =>
      expressions.some(
        ({ kind, parts }) =>
          kind === "comparison" && parts.some((part) => contains(part, at) && contains(at, part)),
      ),
    answersAreTruths,
    texts: distinct(expressions.filter(({ kind }) => kind === "text")),
  };
}

function ofMove(lines: string[], { first, last, before, indent }: Move): RankedEdit {
  const own = lines.slice(first - 1, last);
  const oldIndent = own[0]?.search(/\S/) ?? 0;
  const margin = (lines.some((line) => line.startsWith("\t")) ? "\t" : " ").repeat(indent);
  const moved = own.map((line) => line.replace(new RegExp(`^\\s{${String(oldIndent)}}`), margin));
  const [from, to] = [Math.min(first, before), Math.max(last, before - 1)];
  const changed =
    before <= first
      ? [...moved, ...lines.slice(before - 1, first - 1)]
      : [...lines.slice(last, before - 1), ...moved];
  const start = lines.slice(0, from - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const end = start + lines.slice(from - 1, to).join("\n").length;
  const rank = from === to ? ranks.slip : ranks.mixUp;
  return { start, end, text: changed.join("\n"), line: first, rank };
}

const countLines = (text: string): number => text.split("\n").length;

/** Each gives different code. Of edits that are equally likely, the one that changes least is first. */
export function editsOf(
  source: string,
  outline: Outline,
  dialect: Dialect,
  answersAreTruths = true,
): RankedEdit[] {
  const around = surroundingsOf(source, outline, dialect, answersAreTruths);
  const editsAt = (node: Span, proposals: Proposal[]): RankedEdit[] =>
    proposals.map(([rank, text, { start, end } = node]) => ({ start, end, text, rank, line: 0 }));
  const lines = source.split("\n");
  const all = [
    ...outline.expressions.flatMap((node) => editsAt(node, proposalsFor(node, around))),
    ...outline.statements.flatMap((node) =>
      editsAt(node, proposalsForStatement(node, outline.statements, around)),
    ),
    ...outline.idioms.flatMap((idiom) => editsAt(idiom, [[ranks.mixUp, idiom.text]])),
    ...outline.moves.map((move) => ofMove(lines, move)),
  ];
  const seen = new Set<string>();
  return all
    .filter((edit) => countLines(edit.text) === countLines(around.textOf(edit)))
    .map((edit) => trimmed(edit, source))
    .sort((one, other) => one.rank - other.rank || sizeOf(one) - sizeOf(other))
    .filter(({ start, end, text }) => {
      const key = JSON.stringify([start, end, text]);
      return (start < end || text !== "") && !seen.has(key) && seen.add(key);
    });
}

const sizeOf = ({ start, end, text }: Edit): number => end - start + text.length;

/** Without what it leaves as it was, so that two edits of one expression can be combined. */
function trimmed(edit: RankedEdit, source: string): RankedEdit {
  let { start, end, text } = edit;
  while (start < end && source[start] === text[0]) [start, text] = [start + 1, text.slice(1)];
  while (start < end && source[end - 1] === text.at(-1)) [end, text] = [end - 1, text.slice(0, -1)];
  return { ...edit, start, end, text, line: edit.line || lineAt(source, start) };
}
