// JavaScript's values as text.
import type { Value } from "../sandbox/recording.js";

export function show(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(Symbol.iterator in value ? [...(value as Iterable<unknown>)] : value);
  } catch {
    return "[object]";
  }
}

export function plain(value: unknown): Value {
  if (typeof value === "boolean" || Number.isFinite(value)) return value as boolean | number;
  return typeof value === "string" ? JSON.stringify(value) : show(value);
}
