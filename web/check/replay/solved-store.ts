// Sets a learner's table beside the solver's, for when no repair is found. It goes by recorded values
// alone. What it finds is a fact about one entry, and need not be the cause of the wrong answer.
import type { Answer, SolvedPosition, SolvedTable } from "../../games/judge.js";
import type { Value } from "../sandbox/recording.js";
import type { History } from "./history.js";
import { storesOf, type Store, type WrongUse } from "./stores.js";

/** A store whose keys are the game's positions. */
export interface SolvedStore {
  store: Store;
  positions: Map<string, SolvedPosition>;
}

/** `None` and `undefined` count as false in a condition. */
export const numberOf = (value: Value): number =>
  /^(None|null|undefined)$/.test(String(value)) ? 0 : Number(value);

/** The store whose entry for the start was used last, if `answer` is what that entry means. */
export function findSolvedStore(
  history: History,
  solved: SolvedTable,
  answer: Answer | undefined,
): SolvedStore | undefined {
  // A set may hold the wins or the losses, and a table that is never filled in is an input.
  const [last] = storesOf(history)
    .filter(({ table, uses }) => table?.kind !== "set" && uses.some(({ isUpdate }) => isUpdate))
    .flatMap((store) => store.uses.slice(-1).map((use) => ({ ...use, store })))
    .sort((one, other) => other.step - one.step);
  if (!last || answer === undefined || solved.answerFor(numberOf(last.value)) !== answer)
    return undefined;
  const positions = solved.indexings
    .map((keyOf) => new Map(solved.positions.map((one) => [keyOf(one.position).join(), one])))
    .find((byKey) => [...byKey.keys()].at(-1) === last.key);
  return positions && { store: last.store, positions };
}

/** The first entry that ends up with another value than its position has. */
export function firstWrongEntry({
  store,
  positions,
}: SolvedStore): (WrongUse & { position: SolvedPosition }) | undefined {
  for (const use of store.uses) {
    const position = positions.get(use.key);
    const isFinal = !store.uses.some(
      ({ key, step, isUpdate }) => isUpdate && key === use.key && step > use.step,
    );
    if (position && isFinal && numberOf(use.value) !== position.value)
      return { ...use, store, position };
  }
  return undefined;
}
