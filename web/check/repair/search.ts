// Looks for the smallest change of a learner's code that passes the test cases. It runs in the
// sandbox. Generate-and-validate repair, as in Debroy and Wong (2010), who used mutation operators.
import type { SearchTask } from "../sandbox/protocol.js";
import { applyEdits, overlap, type Edit } from "./edit.js";
import { editsOf, type RankedEdit } from "./edits.js";
import { ranks } from "./expression-edits.js";
import type { Dialect, Outline } from "./outline.js";
import { countRight, measure, tryCases, type MeasuredCase, type Variant } from "./trial.js";

/** What a language gives to the search, for the code that it has just parsed. */
export interface Repairer {
  dialect: Dialect;
  outline(): Outline;
  /** Set if only some hundreds of variants can be tried. Pairs of edits then wait for all single ones. */
  isCostly?: boolean;
  /** Loads each variant in turn, which ends the one before. A language that compiles may read ahead. */
  load(sources: Iterable<string>): Iterable<Variant>;
}

/** The share of the time after which pairs of edits are tried, in place of unlikely single ones. */
const shareForSingles = 0.7;
/** The most time for one variant. Right code needs about as long as the learner's own. */
const variantMs = 1_000;
/** So many small cases refute nearly every variant, before a costly case has to be tried. */
const smallCases = 12;
const cheapSteps = 20_000;
/** The cases by which an edit that mends only one of two faults is recognised. */
const scoringCases = 30;
const mostFirstEdits = 60;

/** Refutes a variant as early as it can: most edits mend nothing, and fail where the code does. */
function inTryingOrder(cases: MeasuredCase[]): MeasuredCase[] {
  const failing = cases.filter(({ wasRight, isOptional }) => !wasRight && !isOptional);
  const cheap = failing.filter(({ mostSteps }) => mostSteps <= cheapSteps);
  const small = cases.filter(({ isOptional }) => !isOptional).slice(0, smallCases);
  return [...new Set([...cheap.slice(0, 2), ...small, ...failing.slice(0, 1), ...cases])];
}

/** The same edit in two places, as when both branches have one slip. A rarer one must be close by. */
function repeated(edits: RankedEdit[], source: string): Edit[][] {
  const likely = edits.filter(({ rank }) => rank <= ranks.other);
  const textOf = ({ start, end }: Edit): string => source.slice(start, end);
  return likely.flatMap((one, at) =>
    likely
      .slice(at + 1)
      .filter((other) => other.text === one.text && textOf(other) === textOf(one))
      .filter((other) => one.rank <= ranks.offByOne || Math.abs(one.line - other.line) <= 1)
      // Every name could gain a "+ 1", so those count only where they follow the same word.
      .filter(
        (other) => one.start < one.end || wordBefore(one, source) === wordBefore(other, source),
      )
      .map((other) => [one, other]),
  );
}

const wordBefore = ({ start }: Edit, source: string): string | undefined =>
  /\w+\W{0,2}$/.exec(source.slice(Math.max(0, start - 30), start))?.[0];

class Search {
  readonly #cases: MeasuredCase[];
  /** How many cases a variant must pass to be reported: at first, up to one that the code fails. */
  #toPass: number;
  #hasFound = false;

  constructor(
    private readonly repairer: Repairer,
    private readonly source: string,
    private readonly measured: MeasuredCase[],
    private readonly found: (edits: Edit[]) => void,
  ) {
    this.#cases = inTryingOrder(measured);
    const failing = this.#cases.findIndex(({ wasRight }) => !wasRight);
    this.#toPass = Math.min(this.#cases.length, Math.max(failing + 1, 2 * smallCases));
  }

  /** Returns whether any of these changes was reported. It ends at one that passes every case. */
  tryEach(changes: Iterable<Edit[]>, deadline: number): boolean {
    for (const [edits, variant] of this.#load(changes, deadline)) {
      const until = Math.min(deadline, performance.now() + variantMs);
      const { passed, isRefuted } = tryCases(variant, this.#cases, until);
      if (isRefuted || passed < this.#toPass) continue;
      this.found(edits);
      this.#hasFound = true;
      if (passed === this.#cases.length) break;
      // A later change is less likely, so it must get clearly further than this one.
      this.#toPass = Math.min(this.#cases.length, 2 * passed);
    }
    return this.#hasFound;
  }

  /** Pairs of edits. The first of each is one that gets more answers right by itself. */
  *pairsOf(edits: RankedEdit[], deadline: number): Iterable<Edit[]> {
    const cases = this.measured.slice(0, scoringCases);
    const likely = edits.filter(({ rank }) => rank <= ranks.mixUp).map((edit) => [edit]);
    const firsts = Array.from(this.#load(likely, deadline), ([[edit], variant]) => ({
      edit: edit as Edit,
      right: countRight(variant, cases),
    }))
      .sort((one, other) => other.right - one.right)
      .slice(0, mostFirstEdits);
    // A promising first edit is paired with many others, and a doubtful one with the likeliest.
    const pairs = firsts.flatMap(({ edit }, place) =>
      edits.map((second, at) => ({
        pair: [edit, second] as const,
        doubt: (place + 1) * (at + 50),
      })),
    );
    for (const { pair } of pairs.sort((one, other) => one.doubt - other.doubt))
      if (pair[0] !== pair[1] && !overlap(...pair)) yield [...pair];
  }

  *#load(changes: Iterable<Edit[]>, deadline: number): Iterable<[Edit[], Variant]> {
    const { source } = this;
    const waiting: Edit[][] = [];
    function* sources(): Iterable<string> {
      for (const edits of changes) {
        if (performance.now() > deadline) return;
        waiting.push(edits);
        yield applyEdits(source, edits);
      }
    }
    for (const variant of this.repairer.load(sources())) yield [waiting.shift() ?? [], variant];
  }
}

/** A best that starts at 0 is a common fault, but its edit is long, and so comes late in its rank. */
function putStartingValuesFirst(edits: RankedEdit[], { infinity }: Dialect): void {
  const rankOf = ({ rank, text }: RankedEdit): number =>
    [infinity, `-${infinity}`].includes(text) ? Math.min(rank, ranks.missingNot) : rank;
  edits.sort((one, other) => rankOf(one) - rankOf(other));
}

/** Calls `found` with each change that is the best so far. Only a full run can confirm one. */
export function searchForRepair(
  repairer: Repairer,
  source: string,
  { cases, failing, seconds }: SearchTask,
  found: (edits: Edit[]) => void,
): void {
  const start = performance.now();
  const after = (share: number): number => start + 1000 * seconds * share;
  const [original] = repairer.load([source]);
  const measured = original ? measure(original, cases, failing) : [];
  // The failing case is out of the search's reach, so nothing could tell a repair from the code.
  if (measured.every(({ wasRight, isOptional }) => wasRight || isOptional)) return;

  const answersAreTruths = typeof cases[failing]?.expected === "boolean";
  const edits = editsOf(source, repairer.outline(), repairer.dialect, answersAreTruths);
  if (repairer.isCostly) putStartingValuesFirst(edits, repairer.dialect);
  const search = new Search(repairer, source, measured, found);
  const singly = (wanted: RankedEdit[]): Edit[][] => wanted.map((edit) => [edit]);
  const changes = [
    ...singly(edits.filter(({ rank }) => rank <= ranks.missingName)),
    ...repeated(edits, source),
    ...singly(edits.filter(({ rank }) => rank > ranks.missingName)),
  ];
  if (!search.tryEach(changes, after(repairer.isCostly ? 1 : shareForSingles)))
    search.tryEach(search.pairsOf(edits, after(1)), after(1));
}
