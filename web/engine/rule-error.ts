// The error for a user's own game.
import { text } from "./rule-errors.en.js";
import { english, inLanguage } from "../text/language.js";
import { StoneGameError, type StoneGameErrorCode } from "./errors.js";

/** Plain data, so that it can leave the sandbox and be put into any language. */
export interface Fault {
  kind: keyof typeof text;
  position?: string;
  /** What was given, or thrown. */
  item?: string;
  limit?: number;
}

const codes: Partial<Record<Fault["kind"], StoneGameErrorCode>> = {
  position: "invalid-pile",
  "text-position": "invalid-pile",
  "not-positions": "invalid-pile",
  length: "invalid-pile",
  "threw-on-length": "invalid-pile",
  ignored: "invalid-pile",
  overflow: "too-large",
  positions: "too-large",
  moves: "too-large",
};
/** Braces cannot stand in a sentence. */
const examples: Partial<Record<Fault["kind"], string>> = {
  to: '{"to": [3]}',
  "text-to": '{"to": "ab"}',
  parts: '{"parts": [[1], [2]]}',
};
const longestItem = 200;

export function describeFault({ kind, position = "", item = "", limit = 0 }: Fault): string {
  const sentence = text[kind];
  const example = examples[kind] ?? "";
  return typeof sentence === "string" ? sentence : sentence({ position, item, limit, example });
}

export class RuleError extends StoneGameError {
  constructor(
    readonly fault: Fault,
    cause?: unknown,
  ) {
    const { kind, limit } = fault;
    const message = inLanguage(english, () => describeFault(fault));
    const code = codes[kind] ?? "invalid-game";
    super(code, message, { cause, values: limit && code === "too-large" ? { limit } : {} });
  }
}

/** Unlike JSON, it shows NaN and undefined, which are what a faulty rule mostly gives. */
function asCode(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, longestItem));
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (depth === 0) return "…";
  const list = (items: string[]): string =>
    (items.length > 8 ? items.with(8, "…") : items).join(", ");
  if (Array.isArray(value))
    return `[${list(Array.from(value.slice(0, 9), (item) => asCode(item, depth - 1)))}]`;
  const members = Object.entries(value).slice(0, 9);
  if (members.length === 0 && Symbol.toStringTag in value) return String(value[Symbol.toStringTag]);
  return `{${list(members.map(([key, item]) => `${key}: ${asCode(item, depth - 1)}`))}}`;
}

/** Any value, for a message: "[5, 7]". */
export function quote(value: unknown): string {
  const code = asCode(value, 3);
  return code.length > longestItem ? `${code.slice(0, longestItem)}…` : code;
}
