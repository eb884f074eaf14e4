// Compares a learner's table or recursive function with the values from C++, in a game of
// cpp/related. A wrong accusation is worse than none, so any doubt about its meaning ends the search.
import type { Answer, SolvedPosition, SolvedTable } from "../../games/judge.js";
import type { Scoring } from "../../engine/solved-game.js";
import type { Value } from "../sandbox/recording.js";
import type { Access, History } from "./history.js";
import { isNothing, isTruth, soundsLosing } from "./meaning.js";
import { findValueStore, type Use, type UsedEntry, type ValueStore } from "./value-store.js";

export type ValueCause =
  | "wrong-value"
  /** A base case keeps the value that the table was made with. */
  | "wrong-start"
  | "never-set"
  /** It used `other`: too soon, though no move leads there, or though that is outside its list. */
  | "read-early"
  | "no-such-move"
  | "read-outside"
  | "wrong-return";

export interface ValueFault {
  cause: ValueCause;
  store: ValueStore;
  /** The wrong entry, or the start's if only the answer is wrong. */
  key: string;
  value: Value;
  right: SolvedPosition;
  scoring: Scoring;
  other?: Use & Partial<Access>;
  /** The step that shows it, and the one by which the entry has its value. */
  step: number;
  settled: number;
  /** Unset where no line did it. */
  line: number | undefined;
}

type Finding = Pick<ValueFault, "cause" | "step" | "other">;

/** The right table under one way of indexing it. */
class RightTable {
  readonly positions: Map<string, SolvedPosition>;
  readonly startKey: string;

  constructor(
    readonly solved: SolvedTable,
    private readonly indexing: SolvedTable["indexings"][number],
  ) {
    this.positions = new Map(solved.positions.map((one) => [indexing(one.position).join(), one]));
    this.startKey = [...this.positions.keys()].at(-1) ?? "";
  }

  nextKeys(key: string): string[] {
    return this.positions.get(key)?.next.map((next) => this.indexing(next).join()) ?? [];
  }

  /** False too if `key` is no position. */
  isRight({ key, value }: Pick<Use, "key" | "value">): boolean {
    // Nothing passes for false in a condition, but not as the answer.
    const isFalse = this.solved.scoring === "winLoss" && isNothing(value) && key !== this.startKey;
    return this.positions.get(key)?.value === (isFalse ? 0 : Number(value));
  }

  isWrong(use: Use): boolean {
    return this.positions.has(use.key) && !this.isRight(use);
  }
}

/** Whether the table has every position's value, and that is more than chance. */
function isAllRight(
  history: History,
  { table, entries, result }: ValueStore,
  right: RightTable,
): boolean {
  if (entries.some((entry) => right.isWrong(entry))) return false;
  // True may as well stand for a loss, in code that returns its opposite.
  if (result.key === right.startKey) return right.solved.scoring !== "winLoss";
  // A table that is indexed from the other end finishes with another entry.
  if (table?.writes.findLast(({ initial }) => !initial)?.key !== right.startKey) return false;
  const values = history.entriesAt(table, history.steps.length);
  return [...right.positions.keys()].every((key) =>
    right.isRight({ key, value: values.get(key) ?? NaN }),
  );
}

/** Whether the entries could hold something other than the values of `right`'s positions. */
function isInDoubt(
  store: ValueStore,
  wrong: UsedEntry,
  right: RightTable,
  all: RightTable[],
): boolean {
  const { scoring } = right.solved;
  const { value, points, position } = right.positions.get(wrong.key) as SolvedPosition;
  if (scoring === "winLoss")
    return store.entries.some((entry) => !isTruth(entry.value) && !isNothing(entry.value));
  // The mover's total, or the lead of one fixed player.
  const isOtherScore =
    wrong.value === points || (wrong.value === -value && wrong.key !== right.startKey);
  // Whatever a table holds, it is a mistake to read an entry that is only set later.
  const isEarly = ({ key, step }: Use): boolean =>
    store.table?.writes.some((write) => write.key === key && write.step > step && !write.initial) ??
    false;
  if (scoring === "lead" && wrong.isSet && isOtherScore && !wrong.lookUps.some(isEarly))
    return true;
  // The function may be right, and called with the wrong end.
  if (!store.table && all.some((other) => other.isRight(wrong))) return true;
  // An entry may seem to be left out, when it is only kept under another key.
  if (
    !wrong.isSet &&
    store.table?.writes.some(
      (write) =>
        !write.initial && write.step < wrong.step && position.length > 1 && right.isWrong(write),
    )
  )
    return true;
  // Two numbers may also be a start and a length, which shows in what is looked up.
  return (
    position.length > 1 &&
    store.entries.some(({ key, lookUps }) => {
      const next = right.nextKeys(key);
      return next.length > 0 && lookUps.some((use) => !next.includes(use.key));
    })
  );
}

function causeOf(
  history: History,
  store: ValueStore,
  wrong: UsedEntry,
  right: RightTable,
): Finding {
  const { key, step, value, work, lookUps } = wrong;
  const next = right.nextKeys(key);
  if (!wrong.isSet) {
    const made = store.table?.writes.findLast((write) => write.key === key)?.step;
    return next.length === 0 && made !== undefined
      ? { cause: "wrong-start", step: made }
      : { cause: "never-set", step };
  }
  const at = (cause: ValueCause, other: Use): Finding => ({ cause, step: other.step, other });

  const early = lookUps.find((use) => next.includes(use.key) && right.isWrong(use));
  if (early && store.table) return at("read-early", early);
  const outside = [...history.tables.values()]
    .filter(({ kind }) => kind === "list")
    .flatMap(({ reads, writes }) =>
      reads.filter(
        (read) => work.includes(read.step) && !writes.some((write) => write.key === read.key),
      ),
    )
    .filter((read) => read.value === "undefined" && read.key !== key)
    .sort((a, b) => a.step - b.step);
  if (value === "NaN" && outside[0]) return at("read-outside", outside[0]);
  // The last look-up is the one that made a losing position a win.
  const last = lookUps.at(-1);
  const isFalseWin = right.solved.scoring === "winLoss" && Number(value) === 1;
  if (isFalseWin && last && !Number(last.value) && !next.includes(last.key))
    return at("no-such-move", last);
  return { cause: "wrong-value", step };
}

/** For a call whose answer is wrong. `answer` is that answer, if it is of the right type. */
export function findValueFault(
  history: History,
  lines: string[],
  solved: SolvedTable,
  answer: Answer | undefined,
): ValueFault | undefined {
  const store = findValueStore(history, lines);
  if (!store || soundsLosing(store.name)) return undefined;
  const all = solved.indexings.map((indexing) => new RightTable(solved, indexing));
  const fault = (table: RightTable, { key, value, step }: Use, finding: Finding): ValueFault => ({
    ...finding,
    store,
    key,
    value,
    right: table.positions.get(key) as SolvedPosition,
    scoring: solved.scoring,
    settled: step,
    line: finding.cause === "never-set" ? undefined : history.lineAt(finding.step),
  });

  const { result } = store;
  const faultless = all.find((table) => isAllRight(history, store, table));
  if (faultless) {
    const step = history.steps.length - 1;
    const start = { key: faultless.startKey, value: result.value, step };
    return fault(faultless, start, { cause: "wrong-return", step });
  }

  const right = all.find(({ startKey }) => startKey === result.key);
  const wrong = right && store.entries.find((entry) => right.isWrong(entry));
  // An answer that does not follow from the start's value gives that value another meaning.
  const value = Number(result.value);
  const follows = Number.isNaN(value) || solved.answerFor(value) === answer;
  if (!wrong || !follows || right.isRight(result) || isInDoubt(store, wrong, right, all))
    return undefined;
  return fault(right, wrong, causeOf(history, store, wrong, right));
}
