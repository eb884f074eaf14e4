// The small edits of one expression.
import type { Dialect, Expression, Span } from "./outline.js";

/** How readily an edit is tried and shown. The lowest is the commonest kind of slip. */
export const ranks = {
  slip: 1,
  missingNot: 2,
  offByOne: 3,
  mixUp: 4,
  other: 5,
  missingName: 6,
  missingPart: 7,
};

/** `span` is what `text` replaces, if that is not the whole expression. */
export type Proposal = [rank: number, text: string, span?: Span | undefined];

export interface Surroundings {
  dialect: Dialect;
  textOf: (span: Span) => string;
  /** The other names that can be used here in the same way: as a value, a table or a function. */
  namesLike: (name: string, at: Span) => string[];
  /** The variables that hold a single value here. */
  valuesAt: (at: Span) => string[];
  /** The entries and calls, such as `dp[i + 1]`, that the code has, and that could stand here. */
  partsAt: (at: Span) => string[];
  /** The same for its indices, such as `i + 1`. */
  indicesAt: (at: Span) => string[];
  /** The second part of the first part: the `i` of `dp[i][j]`, or the `b` of `a + b + c`. */
  middleOf: (node: Expression) => Span | undefined;
  /** Whether it is a side of a comparison. */
  isCompared: (at: Span) => boolean;
  answersAreTruths: boolean;
  /** Every quoted text in the code. */
  texts: string[];
}

const comparisons = ["<", "<=", ">", ">=", "==", "!="];
const loose = ["arithmetic", "comparison", "logic", "conditional", "not", "assignment"];

const isWhole = ({ role }: Expression): boolean => role === "value" || role === "index";

const each = (rank: number, texts: string[], span?: Span): Proposal[] =>
  texts.map((text) => [rank, text, span]);

export const confusedWith = (word: string, { confusable }: Dialect): string[] =>
  confusable.filter((group) => group.includes(word)).flat();

function ofOperator({ kind, operator }: Expression, { dialect, textOf }: Surroundings): Proposal[] {
  if (!operator) return [];
  const others: Partial<Record<string, [number, string[]]>> = {
    // Any other comparison in place of `in` would only turn a memo off.
    comparison: [ranks.mixUp, /\w/.test(textOf(operator)) ? [] : comparisons],
    assignment: [ranks.mixUp, dialect.assignments],
    arithmetic: [ranks.offByOne, dialect.arithmetic],
  };
  const [rank, texts] = others[kind] ?? [0, []];
  return [
    ...each(ranks.slip, confusedWith(textOf(operator), dialect), operator),
    ...each(rank, texts, operator),
  ];
}

function ofNumber(node: Expression, { dialect, textOf, valuesAt }: Surroundings): Proposal[] {
  const value = Number(textOf(node));
  const least = node.role === "factor" ? 1 : 0;
  const numbers = (...all: number[]): string[] =>
    all
      // `x + 0`, `x + -1` and `x * 1` are written more plainly by other edits.
      .filter((number) => Number.isSafeInteger(number) && (isWhole(node) || number > least))
      .map(String);
  // Never a huge finite number, which could size a list.
  const extremes = node.role === "value" ? [`-${dialect.infinity}`, dialect.infinity] : [];
  return [
    ...each(ranks.offByOne, numbers(value + 1, value - 1)),
    ...each(ranks.mixUp, [...extremes, ...numbers(0, 1, -1)]),
    ...each(ranks.other, [...numbers(value + 2, value - 2, 2, 2 * value), ...valuesAt(node)]),
  ];
}

/** A sum of two values, of which only the larger or the smaller counts. */
function ofSum(node: Expression, { dialect, textOf, middleOf }: Surroundings): Proposal[] {
  const [left, right] = node.parts;
  if (!right || !node.operator || textOf(node.operator) !== "+") return [];
  return [left, middleOf(node)].flatMap((first) => {
    if (!first) return [];
    const calls = [dialect.max, dialect.min].map(
      (of) => `${of}(${textOf(first)}, ${textOf(right)})`,
    );
    return each(ranks.other, calls, { start: first.start, end: right.end });
  });
}

function ofOperands(node: Expression, { textOf }: Surroundings): Proposal[] {
  const [left = "", right = ""] = node.parts.map(textOf);
  if (node.kind === "comparison") return [];
  return [
    [right === "1" ? ranks.offByOne : ranks.other, left],
    [ranks.other, right],
    swapped(node, node.parts, textOf),
  ];
}

function swapped(
  node: Span,
  [one, other]: (Span | undefined)[],
  textOf: Surroundings["textOf"],
): Proposal {
  if (!one || !other) return [ranks.other, textOf(node)];
  const between = textOf({ start: one.end, end: other.start });
  return [ranks.other, textOf(other) + between + textOf(one), { start: one.start, end: other.end }];
}

/** `best = value`, where the best so far had to be kept. */
function ofAssignment({ parts: [target, value] }: Expression, around: Surroundings): Proposal[] {
  if (!target || !value) return [];
  const { max, min, or, copyOf, keyOf } = around.dialect;
  const [old, given] = [around.textOf(target), around.textOf(value)];
  const kept = [`${old} ${or} ${given}`, `${max}(${old}, ${given})`, `${min}(${old}, ${given})`];
  // A table may have had to be copied, and a memo's key may lack a part.
  const isName = /^[\w.]+$/.test(given) && Number.isNaN(Number(given));
  const keys = isName ? around.valuesAt(value).map((name) => keyOf(given, name)) : [];
  return [
    ...each(ranks.mixUp, [...kept, ...(isName ? [copyOf(given)] : [])], value),
    ...each(ranks.missingName, keys, value),
  ];
}

function ofKind(node: Expression, around: Surroundings): Proposal[] {
  const { dialect, textOf } = around;
  const [text, [first, ...rest]] = [textOf(node), node.parts];
  const isBound = first !== undefined && [dialect.min, dialect.max].includes(textOf(first));
  switch (node.kind) {
    case "number":
      return ofNumber(node, around);
    case "infinity":
      return each(ranks.mixUp, isWhole(node) ? ["0"] : []);
    case "boolean":
      return each(ranks.slip, confusedWith(text, dialect));
    case "text":
      return each(ranks.mixUp, around.texts);
    case "name":
      return [
        ...each(ranks.mixUp, around.namesLike(text, node)),
        ...each(ranks.other, isWhole(node) || node.role === "term" ? ["0", "1"] : []),
      ];
    case "index":
      return [
        swapped(node, [around.middleOf(node), ...rest], textOf),
        ...each(ranks.other, node.role === "value" ? ["0"] : []),
      ];
    case "arithmetic":
    case "comparison":
    case "logic":
      return [...ofOperands(node, around), ...ofSum(node, around)];
    case "assignment":
      return ofAssignment(node, around);
    case "not":
      return each(ranks.slip, node.parts.map(textOf));
    case "negation":
      return [...each(ranks.slip, node.parts.map(textOf)), ...each(ranks.mixUp, ["0"])];
    case "call":
      return [
        ...each(ranks.slip, first ? confusedWith(textOf(first), dialect) : [], first),
        ...rest.slice(1).map((_, at) => swapped(node, rest.slice(at), textOf)),
        // One argument in place of the call, as for a bound that should not be there.
        ...each(isBound ? ranks.offByOne : ranks.other, rest.length <= 2 ? rest.map(textOf) : []),
      ];
    case "conditional":
      return [swapped(node, node.parts, textOf), ...each(ranks.other, node.parts.map(textOf))];
    default:
      return [];
  }
}

/** What may be missing around an expression: a `not`, a sign, or a term. */
function ofOmissions(node: Expression, around: Surroundings): Proposal[] {
  const { kind, role } = node;
  const { dialect, textOf } = around;
  if (!["condition", "value", "index", "term", "factor"].includes(role) || kind === "assignment")
    return [];
  const text = textOf(node);
  const tight = loose.includes(kind) ? `(${text})` : text;
  const isUnknown = ["name", "call", "index", "other"].includes(kind);
  // Where the answer is a number, `not` before an entry would only be an odd way to write 0.
  const mayBeTruth =
    role === "condition" ||
    (role === "value" && !around.isCompared(node) && (kind === "name" || around.answersAreTruths));
  const negated = mayBeTruth && (isUnknown || kind === "logic") ? [dialect.not + tight] : [];
  const isNumeric = (isUnknown || kind === "arithmetic") && role !== "condition";
  if (!isNumeric && kind !== "infinity") return each(ranks.missingNot, negated);
  if (kind === "infinity") return each(ranks.slip, [`-${text}`]);

  // What is added to a term is added to its whole sum as well.
  const sums = (terms: string[]): string[] =>
    role === "term"
      ? []
      : terms
          .flatMap((term) => [`${text} + ${term}`, `${text} - ${term}`])
          .map((sum) => (role === "factor" ? `(${sum})` : sum));
  const endsInNumber = /[-+] ?\d+$/.test(text);
  const [names, parts] = [around.valuesAt(node), around.partsAt(node)];
  return [
    ...each(ranks.missingNot, negated),
    ...each(ranks.offByOne, sums(endsInNumber ? [] : ["1"])),
    ...each(ranks.other, [`-${tight}`, `2 * ${tight}`, ...sums(endsInNumber ? [] : ["2"])]),
    ...each(ranks.missingName, [
      ...sums(names),
      ...(kind === "name" ? names.map((name) => `${text} * ${name}`) : []),
      ...(isWhole(node)
        ? names.flatMap((name) => [dialect.max, dialect.min].map((of) => `${of}(${name}, ${text})`))
        : []),
    ]),
    ...each(ranks.missingPart, [...sums(parts), ...parts]),
  ];
}

/** A test that lets an index run past the end of its table. */
function ofMissingBound(node: Expression, around: Surroundings): Proposal[] {
  if (node.kind !== "comparison" || node.role !== "condition") return [];
  const { dialect, textOf, indicesAt, valuesAt, partsAt } = around;
  const bounds = [...valuesAt(node), ...partsAt(node).filter((part) => /len|size/.test(part))];
  const tests = indicesAt(node).flatMap((index) => bounds.map((bound) => `${index} < ${bound}`));
  return tests.map((test) => [ranks.missingPart, `${textOf(node)} ${dialect.and} ${test}`]);
}

export const proposalsFor = (node: Expression, around: Surroundings): Proposal[] => [
  ...ofOperator(node, around),
  ...ofKind(node, around),
  ...ofOmissions(node, around),
  ...ofMissingBound(node, around),
];
