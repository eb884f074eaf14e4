// Finds where a recording first differs from that of the repaired code on the same input. It needs
// no knowledge of what the learner's tables mean.
import type { Value } from "../sandbox/recording.js";
import type { History } from "./history.js";
import { storesOf, type Store, type Use, type WrongUse } from "./stores.js";

export interface Difference extends WrongUse {
  /** What the repaired code has there. */
  right: Value;
}

/** An edit may turn true into 1, which is no difference. */
const asNumber = (value: Value): Value => (typeof value === "boolean" ? Number(value) : value);

/** The first use of an entry with a value that the repaired code never has there. */
function firstInStore(store: Store, repaired: Store, lastStep: number | undefined): Difference[] {
  const valuesOf = (key: string, uses: Use[]): Value[] =>
    uses.filter((use) => use.key === key).map(({ value }) => value);
  const updatesOf = ({ uses }: Store): Use[] => uses.filter(({ isUpdate }) => isUpdate);
  const [updates, rightUpdates] = [updatesOf(store), updatesOf(repaired)];
  // An entry may be wrong, and never be read.
  const left =
    lastStep === undefined
      ? []
      : Array.from(store.entries, ([key, value]) => ({
          key,
          value,
          step: lastStep,
          isUpdate: false,
        }));
  for (const use of [...store.uses, ...left]) {
    const { key, value, step } = use;
    const last = repaired.entries.get(key);
    const isSame = (right: Value): boolean => asNumber(right) === asNumber(value);
    if (last === undefined || [last, ...valuesOf(key, repaired.uses)].some(isSame)) continue;
    // A table may use one entry for many positions in turn.
    const turn = updates.filter((update) => update.key === key && update.step <= step).length;
    const right = valuesOf(key, rightUpdates)[Math.max(0, turn - 1)] ?? last;
    return [{ ...use, store, right }];
  }
  return [];
}

export function firstDifference(own: History, repaired: History): Difference | undefined {
  // A recording that was cut lacks values that its code does come to.
  if (repaired.recording.cut) return undefined;
  const unmatched = storesOf(repaired);
  const lastStep = own.recording.cut ? undefined : own.steps.length - 1;
  const differences = storesOf(own).flatMap((store) => {
    const at = unmatched.findIndex(
      ({ name, table }) => name === store.name && table?.kind === store.table?.kind,
    );
    const [match] = at < 0 ? [] : unmatched.splice(at, 1);
    return match ? firstInStore(store, match, lastStep) : [];
  });
  return differences.sort((one, other) => one.step - other.step)[0];
}
