// Finds a position that has more or fewer numbers than its rule uses. A rule for two piles would
// ignore a third, and answer another question than was asked. But a rule may take any number of
// piles, so this watches what the rule reads, and refuses nothing that it has not seen go wrong.
import { positionsLeftBy } from "./read-rule.js";
import { quote, RuleError } from "./rule-error.js";
import type { AnyGameRule, GamePosition } from "./rule.js";

/**
 * How many of a position's leading numbers the rule asks for. Undefined if it may depend on them all,
 * because it finds out how many there are.
 */
export type CountReads = (position: GamePosition) => number | undefined;

/** A rule that has more moves than this is not followed to their end. */
const mostMovesWatched = 100_000;

/** For a rule in JavaScript. */
export const readCounter =
  (rule: AnyGameRule): CountReads =>
  (position) => {
    let count = 0;
    // An array's own iterator would read its length. Destructuring stops this one before its end.
    function* items(): Generator<number> {
      for (const [at, number] of position.entries()) {
        count = Math.max(count, at + 1);
        yield number;
      }
      count = Infinity;
    }
    const watched = new Proxy([...position], {
      get(numbers, key): unknown {
        if (key === Symbol.iterator) return items;
        const isIndex = typeof key === "string" && /^\d+$/.test(key);
        count = Math.max(count, isIndex ? Number(key) + 1 : Infinity);
        return Reflect.get(numbers, key);
      },
    });
    try {
      let seen = 0;
      for (const move of rule.result?.(watched) ? [] : rule.moves(watched)) {
        // A move that hands the position on has not read it, but depends on it.
        if (positionsLeftBy(move).includes(watched) || ++seen > mostMovesWatched) count = Infinity;
        if (count === Infinity) break;
      }
    } catch {
      return undefined;
    }
    return count === Infinity ? undefined : count;
  };

/** Whether there are moves, and all leave positions of at most `count` numbers. */
function movesKeepOnly(count: number, rule: AnyGameRule, position: GamePosition): boolean {
  try {
    const left = [...rule.moves([...position])].flatMap(positionsLeftBy);
    return left.length > 0 && left.every(({ length }) => length <= count);
  } catch {
    // The exploration will say what is wrong.
    return false;
  }
}

export function checkLength(
  rule: AnyGameRule,
  start: GamePosition,
  position: GamePosition,
  countReads: CountReads,
): void {
  const { length } = position;
  const misfit = (): RuleError =>
    new RuleError({ kind: "length", position: quote(position), item: quote(start) });
  if (length !== start.length) {
    const usual = countReads(start);
    if (usual === undefined) return;
    if (length < usual) throw misfit();
  }
  const count = countReads(position);
  if (count === undefined || count >= length) return;
  if (length > start.length) throw misfit();
  if (count > 0 && movesKeepOnly(count, rule, position))
    throw new RuleError({ kind: "ignored", position: quote(position), limit: count });
}
