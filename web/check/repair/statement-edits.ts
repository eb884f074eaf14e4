// The small edits of one statement.
import { confusedWith, ranks, type Proposal, type Surroundings } from "./expression-edits.js";
import type { Statement } from "./outline.js";

/** As many variables as a rolling table usually has. */
const longestRun = 4;
/** In characters. A statement that is further away is unlikely to be the missing one. */
const nearby = 400;

function ofStatement(statement: Statement, { dialect, textOf }: Surroundings): Proposal[] {
  const { kind, loopResult, placeholder = "" } = statement;
  const text = textOf(statement);
  const proposals: Proposal[] = [[ranks.other, placeholder]];
  if (kind === "expression")
    proposals.push([ranks.slip, text.replace(/ ==+ /, " = ")], [ranks.mixUp, `return ${text}`]);
  if (kind === "jump") {
    const [word = ""] = /\w+/.exec(text) ?? [];
    for (const other of confusedWith(word, dialect))
      proposals.push([ranks.mixUp, text.replace(word, other)]);
  }
  if (loopResult) proposals.push([ranks.other, dialect.returnTrueIf(textOf(loopResult))]);
  return proposals;
}

/** Assignments in a row that overwrite what the next one needs, and so must run in reverse. */
function ofOrder(first: Statement, assignments: Statement[], { textOf }: Surroundings): Proposal[] {
  const run = [first];
  const proposals: Proposal[] = [];
  for (const next of assignments
    .filter(({ start }) => start > first.start)
    .slice(0, longestRun - 1)) {
    const gap = textOf({ start: run[0]?.end ?? 0, end: next.start });
    if (!/^;?\s*$/.test(gap)) break;
    run.unshift(next);
    proposals.push([ranks.mixUp, run.map(textOf).join(gap), { start: first.start, end: next.end }]);
  }
  return proposals;
}

/** An early way out that skips an assignment, such as the one that takes a move back. */
function ofEarlyExit(
  exit: Statement,
  assignments: Statement[],
  { textOf }: Surroundings,
): Proposal[] {
  return assignments
    .filter(({ start }) => start > exit.start && start < exit.end + nearby)
    .map((skipped) => [ranks.other, `${textOf(skipped).replace(/;$/, "")}; ${textOf(exit)}`]);
}

export function proposalsForStatement(
  statement: Statement,
  all: Statement[],
  around: Surroundings,
): Proposal[] {
  const { kind } = statement;
  const assignments = all.filter((each) => each.kind === "assignment");
  return [
    ...ofStatement(statement, around),
    ...(kind === "assignment" ? ofOrder(statement, assignments, around) : []),
    ...(kind === "return" || kind === "jump" ? ofEarlyExit(statement, assignments, around) : []),
  ];
}
