// Holds a recording against the solver's answers: finds the first pile that goes wrong, and why.
import { range } from "../../model/numbers.js";
import type { Loop, Value } from "../sandbox/recording.js";
import { isWithin, type Access, type Call, type History } from "./history.js";
import {
  isNothing,
  isTruth,
  pileOf,
  saysWin,
  type FunctionMeaning,
  type Meaning,
  type Rules,
  type TableMeaning,
} from "./meaning.js";

export type Cause =
  /** A winning take was never tried. */
  | "left-loop"
  | "loop-ended"
  | "skipped-take"
  | "never-tried"
  /** The loop over the piles never got to the pile `other`. */
  | "never-reached"
  /** It looked up the pile `other`: too soon, though no take leads there, or to no effect. */
  | "read-early"
  | "no-such-take"
  | "ignored-loss"
  | "overwritten"
  | "wrong-start"
  | "wrong-value"
  | "no-value"
  /** A recursion's memo gave a value that the function had not worked out. */
  | "wrong-memo"
  /** The table is right, and the answer is not taken from it rightly. */
  | "wrong-return";

export interface Fault {
  cause: Cause;
  pile: number;
  /** The step that shows it. */
  step: number;
  /** The step by which the pile has its wrong value. */
  settled: number;
  /** Whether smaller piles should have marked this one, in place of its looking them up. */
  isPushed?: boolean;
  /** Unset where no line did it. */
  line: number | undefined;
  other?: number | undefined;
  /** The piles that were looked up for `pile`. */
  looked: number[];
  /** A take that wins, if `pile` is a win and has a move. */
  take: number | undefined;
}

/** A read or a call. */
interface LookUp {
  step: number;
  pile: number;
  wins: boolean;
}

/** All that the code did for one pile. */
interface Work {
  steps: number[];
  lookUps: LookUp[];
  /** The step that gave the pile its value, if there is one. */
  settled: number | undefined;
  /** The loops that may run over its takes. */
  loops: Loop[];
}

type Finding = Pick<Fault, "cause" | "step" | "other">;

/** How the loop over the takes came to miss one. */
function missedTake(
  history: History,
  { steps, lookUps, settled, loops }: Work,
): Finding | undefined {
  const isIn = (loop: Loop) => (step: number) => isWithin(history.lineAt(step), loop);
  const has = (step: number, ...types: string[]): boolean =>
    history.steps[step]?.events.some(({ type }) => types.includes(type)) ?? false;
  const ran = loops.filter((loop) => steps.some(isIn(loop)));
  const loop = ran.findLast((one) => lookUps.some(({ step }) => isIn(one)(step))) ?? ran.at(-1);
  if (!loop) return settled === undefined ? undefined : { cause: "never-tried", step: settled };
  const inside = steps.filter(isIn(loop));
  const last = inside.at(-1) ?? 0;
  if (has(last, "break", "return")) return { cause: "left-loop", step: last };
  const heads = inside.filter((step) => history.lineAt(step) === loop[0]);
  for (const [round, head] of heads.entries()) {
    const body = inside.filter((step) => step > head && step < (heads[round + 1] ?? Infinity));
    const end = body.at(-1);
    if (end !== undefined && !lookUps.some(({ step }) => step >= head && step <= end))
      return { cause: "skipped-take", step: end };
  }
  return { cause: "loop-ended", step: heads.at(-1) ?? last };
}

/** For code that settles a pile by looking up those that its takes leave. */
function judgeWork(history: History, work: Work, pile: number, rules: Rules): Finding | undefined {
  const { lookUps, settled } = work;
  const successors = rules.moves(pile).map(({ take }) => pile - take);
  const at = (cause: Cause, { step, pile: other }: LookUp): Finding => ({ cause, step, other });
  const shouldWin = rules.wins(pile);
  // Code may look at its own entry, or below pile 0, without taking that for a move.
  const moves = lookUps.filter((one) => one.pile !== pile && (one.pile >= 0 || !one.wins));
  const stray = moves.find((one) => !successors.includes(one.pile) && (shouldWin || !one.wins));
  if (stray) return at("no-such-take", stray);
  const early = moves.find(
    (one) => successors.includes(one.pile) && one.wins !== rules.wins(one.pile),
  );
  if (early) return at("read-early", early);

  if (shouldWin && successors.length > 0) {
    const loss = moves.find((one) => !one.wins);
    if (!loss) return missedTake(history, work);
    return settled === undefined || settled > loss.step
      ? at("ignored-loss", loss)
      : { cause: "wrong-value", step: settled };
  }
  if (settled === undefined) return undefined;
  const decisive = lookUps.findLast(({ step }) => step <= settled);
  return decisive?.pile === pile &&
    !decisive.wins &&
    !moves.some(({ step }) => step === decisive.step)
    ? at("read-early", decisive)
    : { cause: "wrong-value", step: settled };
}

function faultOf(
  history: History,
  finding: Finding,
  pile: number,
  lookUps: LookUp[],
  rules: Rules,
): Fault {
  const piles = lookUps.map((one) => one.pile);
  return {
    ...finding,
    pile,
    settled: finding.step,
    line: finding.cause === "no-value" ? undefined : history.lineAt(finding.step),
    looked: [...new Set(piles)].filter((other) => other !== pile),
    take: rules.moves(pile).find(({ take }) => !rules.wins(pile - take))?.take,
  };
}

const lookUpOf = (
  { step, key, value }: { step: number; key: string; value: Value },
  meaning: Meaning,
): LookUp => ({
  step,
  pile: pileOf(key),
  wins: saysWin(value, meaning),
});

function functionFault(
  history: History,
  meaning: FunctionMeaning,
  rules: Rules,
): Fault | undefined {
  const isWrong = ({ key, result, caller }: Call): boolean =>
    pileOf(key) >= 0 &&
    !!result &&
    (saysWin(result.value, meaning) !== rules.wins(pileOf(key)) ||
      // Nothing passes for false in a condition, but not as the answer.
      (isNothing(result.value) && !meaning.calls.some(({ number }) => number === caller)));
  const [call] = meaning.calls
    .filter(isWrong)
    .sort((a, b) => (a.result?.step ?? 0) - (b.result?.step ?? 0));
  if (!call?.result || call.number === undefined) return undefined;
  const pile = pileOf(call.key);
  const { step: settled, value } = call.result;
  const steps = range(call.start, settled).filter(
    (step) => history.steps[step]?.call === call.number,
  );
  const memos = [...history.tables.values()].filter(({ writes }) =>
    writes.every((write) => write.initial === true || isTruth(write.value)),
  );
  const reads = memos
    .filter(({ kind }) => kind !== "set")
    .flatMap((memo) => memo.reads)
    .filter((read) => steps.includes(read.step) && isTruth(read.value));
  const children = meaning.calls.filter(({ caller }) => caller === call.number);
  const called = children.map(({ start, key, result }) => ({
    // The call's own first step is not one of its caller's.
    step: steps.findLast((step) => step <= start) ?? start,
    key,
    value: result?.value ?? false,
  }));
  const isMemoOfOther = (read: Access): boolean =>
    read.key !== call.key &&
    typeof read.value === "boolean" &&
    !children.some(({ key }) => key === read.key);
  const lookUps = [...called, ...reads.filter(isMemoOfOther)]
    .map((one) => lookUpOf(one, meaning))
    .sort((a, b) => a.step - b.step);
  const fault = (finding: Finding | undefined): Fault | undefined =>
    finding && {
      ...faultOf(history, finding, pile, lookUps, rules),
      // A memo goes wrong when it is written, long before the call that reads it.
      settled: finding.cause === "wrong-memo" ? finding.step : settled,
    };

  if (isNothing(value)) return fault({ cause: "no-value", step: settled });
  const hit = reads.findLast(({ key }) => key === call.key);
  const writes = memos.flatMap((memo) => memo.writes).filter(({ key }) => key === call.key);
  const stored = writes.findLast(({ step, table }) => table === hit?.table && step <= hit.step);
  if (
    hit &&
    stored &&
    stored.step < call.start &&
    lookUps.length === 0 &&
    !steps.some((step) => history.loops.some((loop) => isWithin(history.lineAt(step), loop)))
  )
    return fault(
      stored.initial && pile > 0
        ? { cause: "read-early", step: hit.step, other: pile }
        : { cause: "wrong-memo", step: stored.step },
    );
  const work = { steps, lookUps, settled, loops: history.loops };
  const overwritten = rules.wins(pile) ? overwriting(history, work, value) : undefined;
  return fault(overwritten ?? judgeWork(history, work, pile, rules));
}

/** For a winning pile: a variable that said so after a losing pile was found, and was then changed. */
function overwriting(
  history: History,
  { steps, lookUps }: Work,
  result: Value,
): Finding | undefined {
  const loss = lookUps.find(({ wins }) => !wins);
  const later = steps.filter((step) => loss && step > loss.step);
  for (const [index, step] of later.slice(0, -1).entries()) {
    const flips = ([name, value]: [string, Value]): boolean =>
      value === !result && history.variableAt(later[index + 1] ?? 0, name) === result;
    if (history.steps[step]?.variables.some(flips)) return { cause: "overwritten", step };
  }
  return undefined;
}

function tableFault(
  history: History,
  meaning: TableMeaning,
  asked: number,
  rules: Rules,
): Fault | undefined {
  const { table, loop, counter = "", last } = meaning;
  const entries = history.entriesAt(table, history.steps.length);
  const isMissing = (at: number): boolean => at === pileOf(last.key) && isNothing(last.value);
  // An entry that is never read does no harm.
  const pile = range(0, asked).find(
    (at) =>
      (saysWin(entries.get(String(at)), meaning) !== rules.wins(at) || isMissing(at)) &&
      table.reads.some(({ key }) => pileOf(key) === at),
  );
  if (pile === undefined)
    return faultOf(
      history,
      { cause: "wrong-return", step: last.step, other: pileOf(last.key) },
      asked,
      [],
      rules,
    );

  const isInLoop = (step: number): boolean => isWithin(history.lineAt(step), loop);
  const writes = table.writes.filter(({ key }) => pileOf(key) === pile);
  const filled = writes.filter(({ step, initial }) => !initial && isInLoop(step));
  const workFor = (round: number): Work => {
    const steps = range(0, history.steps.length - 1).filter(
      (step) =>
        isInLoop(step) &&
        history.variableAt(step, counter) === round &&
        (history.lineAt(step) > loop[0] || history.steps[step]?.events.length),
    );
    const lookUps = table.reads
      .filter(({ step }) => steps.includes(step))
      .map((read) => lookUpOf(read, meaning));
    const loops = history.loops.filter((inner) => inner !== loop && isWithin(inner[0], loop));
    return { steps, lookUps, settled: filled.at(-1)?.step, loops };
  };
  const own = workFor(pile);
  const fault = (finding: Finding | undefined): Fault | undefined =>
    finding && {
      ...faultOf(history, finding, pile, meaning.pushes ? [] : own.lookUps, rules),
      settled: Math.max(finding.step, own.settled ?? 0),
      isPushed: meaning.pushes,
    };
  const neverReached = (other: number): Finding | undefined => {
    const step = history.steps.findLastIndex(({ line }) => isWithin(line, loop));
    const hasLeft = history.steps[step]?.events.some(({ type }) => type === "break");
    const head = history.steps.findLastIndex(({ line }) => line === loop[0]);
    return step < 0 ? undefined : { cause: "never-reached", step: hasLeft ? step : head, other };
  };

  const final = filled.at(-1);
  const [take] = rules.moves(pile).filter((move) => !rules.wins(pile - move.take));
  const start = writes.at(-1);
  if (final && rules.wins(pile) && filled.some(({ value }) => saysWin(value, meaning)))
    return fault({ cause: "overwritten", step: final.step });
  // Only its first value can have made a pile wrong that the loop had no reason to change.
  if (
    !final &&
    start &&
    !isMissing(pile) &&
    (!start.initial || (!take && (meaning.trueWins || own.steps.length === 0)))
  )
    return fault({ cause: "wrong-start", step: start.step });

  if (meaning.pushes) {
    if (isMissing(pile) && !take) return fault({ cause: "no-value", step: last.step });
    if (final) return fault({ cause: "wrong-value", step: final.step });
    if (!take) return undefined;
    const source = pile - take.take;
    const work = workFor(source);
    if (work.steps.length === 0) return fault(neverReached(source));
    const marks = table.writes.filter(({ step }) => work.steps.includes(step));
    const missed = missedTake(history, {
      ...work,
      lookUps: [...work.lookUps, ...marks.map((mark) => lookUpOf(mark, meaning))],
    });
    const [read] = work.lookUps;
    return fault(missed ?? (read && { cause: "ignored-loss", step: read.step, other: source }));
  }
  if (own.steps.length === 0) return fault(neverReached(pile));
  if (isMissing(pile)) return fault({ cause: "no-value", step: last.step });
  const overwritten =
    final && rules.wins(pile) ? overwriting(history, own, final.value) : undefined;
  return fault(overwritten ?? judgeWork(history, own, pile, rules));
}

/** Undefined if nothing is wrong, or if the recording does not show what is. */
export function findFault(
  history: History,
  meaning: Meaning,
  pile: number,
  rules: Rules,
): Fault | undefined {
  const { answer = "" } = history.recording;
  if (isTruth(answer) && Boolean(answer) === rules.wins(pile)) return undefined;
  return "table" in meaning
    ? tableFault(history, meaning, pile, rules)
    : functionFault(history, meaning, rules);
}
