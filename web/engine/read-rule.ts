// Checks a user's own game, which may come from untyped code.
import { quote, RuleError } from "./rule-error.js";
import type {
  AnyGameMove,
  AnyGamePosition,
  AnyGameRule,
  GameMove,
  GameOutcome,
  GameScoring,
  GameSplit,
} from "./rule.js";

/** All that a rule says, but for its functions. */
export interface RuleHeader {
  name: string;
  rule: string;
  start: AnyGamePosition;
  scoring: GameScoring;
  repetition: "draw" | undefined;
}

export const mostPositions = 250_000;
const longestPosition = 64;
const scorings: GameScoring[] = ["last-move-wins", "last-move-loses", "lead"];
/** In the order of `Outcome` in cpp/graph/graph.hpp. */
export const outcomes: readonly GameOutcome[] = ["loss", "draw", "win"];

/** Whether `value` is a position of the same kind as `like`: numbers, or a text. */
export function isPosition(value: unknown, like: unknown): value is AnyGamePosition {
  if (typeof like === "string")
    return (
      typeof value === "string" &&
      // A character may take two code units.
      (value.length <= longestPosition ||
        Array.from(value.slice(0, 2 * longestPosition + 1)).length <= longestPosition)
    );
  if (!Array.isArray(value) || value.length > longestPosition) return false;
  // Unlike `every`, this does not skip an array's holes.
  for (const item of value) if (!Number.isSafeInteger(item)) return false;
  return true;
}

/** A copy, so that the caller may reuse the array. */
export function readPosition(value: unknown, { start }: RuleHeader): AnyGamePosition {
  if (isPosition(value, start)) return value.slice();
  const kind = typeof start === "string" ? "text-position" : "position";
  throw new RuleError({ kind, item: quote(value) });
}

export function readPositions(list: unknown, header: RuleHeader): AnyGamePosition[] {
  if (typeof list !== "object" || !list || !(Symbol.iterator in list))
    throw new RuleError({ kind: "not-positions", item: quote(list) });
  const positions: AnyGamePosition[] = [];
  for (const value of list as Iterable<unknown>) {
    if (positions.push(readPosition(value, header)) > mostPositions)
      throw new RuleError({ kind: "positions", limit: mostPositions, position: quote(value) });
  }
  return positions;
}

/** A move that has `to` may use the name `parts` for anything. */
export const isSplit = (move: AnyGameMove): move is GameSplit<AnyGamePosition> =>
  (move as Partial<GameMove>).to === undefined;

export const positionsLeftBy = (move: AnyGameMove): readonly AnyGamePosition[] =>
  isSplit(move) ? move.parts : [move.to];

function readText(value: unknown): string {
  const text = value ?? "";
  if (typeof text === "string") return text;
  throw new RuleError({ kind: "text", item: quote(value) });
}

export function readHeader(given: unknown): RuleHeader {
  const members = Object(given) as Record<keyof AnyGameRule, unknown>;
  const { name, rule, start, moves, result, show } = members;
  if (typeof moves !== "function" || start === undefined)
    throw new RuleError({ kind: "not-a-rule" });
  if (!isPosition(start, start)) throw new RuleError({ kind: "start", item: quote(start) });
  const scoring = scorings.find((each) => each === (members.scoring ?? "last-move-wins"));
  if (!scoring) throw new RuleError({ kind: "scoring", item: quote(members.scoring) });
  const repetition = members.repetition ?? undefined;
  if (repetition !== undefined && repetition !== "draw")
    throw new RuleError({ kind: "repetition", item: quote(repetition) });
  const notFunction = [result, show].find((each) => each && typeof each !== "function");
  if (notFunction) throw new RuleError({ kind: "not-a-function", item: quote(notFunction) });
  if (scoring === "lead" && (result || repetition)) throw new RuleError({ kind: "lead-endings" });
  return { name: readText(name), rule: readText(rule), start: start.slice(), scoring, repetition };
}
