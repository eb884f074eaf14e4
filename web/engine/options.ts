// Reads the public solver's options, which may come from untyped code.
import { errorFor } from "./errors.js";
import type { Control } from "./types.js";

export interface ReadOptions extends Control {
  moves: string;
  misere: boolean;
}

export function isNumberList(value: unknown): value is number[] {
  return Array.isArray(value) && Array.from(value).every((item) => typeof item === "number");
}

/**
 * Checks the shape and not the class, so that a signal from another frame or a polyfill is
 * accepted.
 */
function isSignal(value: unknown): value is AbortSignal {
  const { throwIfAborted, addEventListener } = Object(value) as Partial<AbortSignal>;
  return typeof throwIfAborted === "function" && typeof addEventListener === "function";
}

function movesAsText(moves: unknown): string {
  if (typeof moves === "string") return moves;
  if (!isNumberList(moves) || !moves.every(Number.isFinite))
    throw errorFor("invalid-moves", "moves-not-text");
  // Plain digits: String(1e21) has an exponent, and String(1e-7) a dash.
  return moves
    .map((take) =>
      take.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 17 }),
    )
    .join();
}

function asRecord(options: unknown): Record<string, unknown> {
  // Accept false, so that `condition && options` works.
  if (options === undefined || options === null || options === false) return {};
  if (typeof options === "function") throw errorFor("invalid-option", "options-are-function");
  if (isSignal(options)) throw errorFor("invalid-option", "options-are-signal");
  if (typeof options !== "object" || Symbol.iterator in options)
    throw errorFor("invalid-option", "options-not-object");
  return options as Record<string, unknown>;
}

export function readOptions(options: unknown): ReadOptions {
  // `piles.map(solve)` and `Array.from(piles, solve)` pass an index.
  const mapped = Number.isInteger(options);
  const { moves = "squares", misere = false, signal, onProgress } = asRecord(mapped ? {} : options);
  if (typeof misere !== "boolean") throw errorFor("invalid-moves", "misere-not-boolean");
  const read: ReadOptions = { moves: movesAsText(moves), misere };
  if (signal !== undefined && signal !== null) {
    if (!isSignal(signal)) throw errorFor("invalid-option", "signal-not-signal");
    read.signal = signal;
  }
  if (onProgress !== undefined && onProgress !== null) {
    if (typeof onProgress !== "function") throw errorFor("invalid-option", "progress-not-function");
    read.onProgress = onProgress as Control["onProgress"];
  }
  return read;
}
