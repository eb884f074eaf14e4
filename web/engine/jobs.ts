// Every computation that may take long. A job's arguments and result are plain data, so it can run
// in a worker.
import type {
  Analysis as NativeAnalysis,
  Explanation as NativeExplanation,
  Period,
} from "@wasm/core.js";
import { throwIfError } from "./error-values.js";
import { untilDone, type Work } from "./slices.js";
import type { Goal, Solver } from "./solvers.js";
import type { Analysis, PilesAnalysis } from "./types.js";

/** cpp/teach/explanation.hpp says what each field means. */
export interface Explanation extends Omit<NativeExplanation, "analysis" | "otherWins"> {
  analysis: Analysis;
  otherWins: number[];
}

export interface Survey {
  /** How many losing piles there are up to each pile, at about four piles to a doubling. */
  counts: { pile: number; total: number }[];
  byResidue: number[];
}

/** How many piles are listed or counted between two yields. */
const chunk = 1 << 19;

function* reach(solver: Solver, name: Goal, pile: number, share = 1): Work<void> {
  const goal = solver.goals[name];
  throwIfError(solver.check(goal, pile));
  yield* untilDone(() => solver.advance(goal, pile), share);
  throwIfError(solver.check(goal, pile));
}

/** In a job that sieves and then lists, the share of the progress that sieving gets. */
const sieving = 0.97;
const listing = (pile: number, n: number): number => sieving + ((1 - sieving) * pile) / (n + 1);

function publicAnalysis(n: number, analysis: NativeAnalysis): Analysis {
  const { firstPlayerWins, winningMoves, bestMove = null, movesToEnd = null } = analysis;
  return { n, firstPlayerWins, winningMoves: [...winningMoves], bestMove, movesToEnd };
}

export const jobs = {
  *analyze(solver: Solver, n: number): Work<Analysis> {
    yield* reach(solver, "analysis", n);
    return publicAnalysis(n, solver.analyze(n));
  },

  *explain(solver: Solver, n: number): Work<Explanation> {
    yield* reach(solver, "analysis", n);
    yield* reach(solver, "analysis", solver.firstPileWithLength(n), 0);
    const told = solver.explain(n);
    return { ...told, analysis: publicAnalysis(n, told.analysis), otherWins: [...told.otherWins] };
  },

  *losingPiles(solver: Solver, n: number): Work<Uint32Array> {
    yield* reach(solver, "table", n, sieving);
    const parts: Uint32Array[] = [];
    let count = 0;
    for (let first = 0; first <= n; first += chunk) {
      const part = solver.losingBetween(first, Math.min(n, first + chunk - 1));
      parts.push(part);
      count += part.length;
      yield listing(first, n);
    }
    const piles = new Uint32Array(count);
    for (const part of parts.reverse()) {
      piles.set(part, (count -= part.length));
      yield 0;
    }
    return piles;
  },

  *survey(solver: Solver, n: number, modulus: number): Work<Survey> {
    yield* reach(solver, "table", n, sieving);
    const survey: Survey = { counts: [], byResidue: new Array<number>(modulus).fill(0) };
    for (let first = 0, total = 0, mark = 1; first <= n;) {
      const last = Math.min(n, mark, first + chunk - 1);
      const census = solver.census(first, last, modulus);
      total += census.total;
      survey.byResidue = survey.byResidue.map(
        (count, residue) => count + (census.byResidue[residue] ?? 0),
      );
      if (last === mark || last === n) survey.counts.push({ pile: last, total });
      if (last === mark) mark = Math.ceil(mark * 2 ** 0.25);
      first = last + 1;
      yield listing(last, n);
    }
    return survey;
  },

  *nimValues(solver: Solver, n: number): Work<Uint32Array> {
    yield* reach(solver, "nimValues", n);
    return solver.nimValuesUpTo(n);
  },

  *analyzePiles(solver: Solver, piles: readonly number[]): Work<PilesAnalysis> {
    throwIfError(solver.checkPiles(piles));
    yield* reach(solver, "nimValues", Math.max(...piles));
    const analysis = solver.analyzePiles(piles);
    return { ...analysis, nimValues: [...analysis.nimValues] };
  },

  *prepareMatch(solver: Solver, start: readonly number[]): Work<void> {
    throwIfError(solver.checkMatch(start));
    yield* untilDone(() => solver.prepareMatch(start));
  },

  /** Null if none is proven within the table limit, or within about `mostPiles` piles. */
  *period(solver: Solver, mostPiles: number): Work<Period | null> {
    while (solver.advance(solver.goals.period, 0) < 1 && solver.settled() <= mostPiles) yield 0;
    return solver.period() ?? null;
  },

  /** How many piles are already solved. */
  *settled(solver: Solver): Work<number> {
    yield 0;
    return solver.settled();
  },
};

export type JobName = keyof typeof jobs;
export type JobArguments<Name extends JobName> =
  Parameters<(typeof jobs)[Name]> extends [Solver, ...infer Rest] ? Rest : never;
export type JobResult<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Work<infer Result> ? Result : never;
