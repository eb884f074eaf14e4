// Checks a user's own game, which may come from untyped code.
import { quote, RuleError } from "./rule-error.js";
import type { GamePosition, GameRule, GameScoring } from "./rule.js";

/** All that a rule says, but for its moves. */
export interface RuleHeader {
  name: string;
  rule: string;
  start: GamePosition;
  scoring: GameScoring;
}

const mostNumbers = 6;
const scorings: GameScoring[] = ["last-move-wins", "last-move-loses", "lead"];

export function isPosition(value: unknown): value is GamePosition {
  if (!Array.isArray(value) || value.length === 0 || value.length > mostNumbers) return false;
  // Unlike `every`, this does not skip an array's holes.
  for (const item of value) if (!Number.isSafeInteger(item)) return false;
  return true;
}

/** A copy, so that the caller may reuse the array. */
export function readPosition(value: unknown): GamePosition {
  if (isPosition(value)) return [...value];
  throw new RuleError({ kind: "position", item: quote(value) });
}

function readText(value: unknown): string {
  const text = value ?? "";
  if (typeof text === "string") return text;
  throw new RuleError({ kind: "text", item: quote(value) });
}

export function readHeader(given: GameRule): RuleHeader {
  const { name, rule, start, scoring, moves } = Object(given) as Record<keyof GameRule, unknown>;
  if (typeof moves !== "function" || start === undefined)
    throw new RuleError({ kind: "not-a-rule" });
  if (!isPosition(start)) throw new RuleError({ kind: "start", item: quote(start) });
  const known = scorings.find((each) => each === (scoring ?? "last-move-wins"));
  if (!known) throw new RuleError({ kind: "scoring", item: quote(scoring) });
  return { name: readText(name), rule: readText(rule), start: [...start], scoring: known };
}
