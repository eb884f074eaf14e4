// Errors cross from C++ and from the worker as plain values, and become exceptions here.
import type { InputError } from "@wasm/core.js";
import {
  errorFor,
  type StoneGameError,
  type StoneGameErrorCode,
  type StoneGameErrorReason,
} from "./errors.js";

export interface ErrorValue {
  code: string;
  reason: string | undefined;
  values: object;
}

export function valueOf({ code, reason, values }: StoneGameError): ErrorValue {
  return { code, reason, values };
}

export function errorOf({ code, reason, values }: ErrorValue): StoneGameError {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return errorFor(code as StoneGameErrorCode, reason as StoneGameErrorReason, {
    values: Object.fromEntries(given),
  });
}

/** Throws the error that a C++ check returned, if there is one. */
export function throwIfError(error: InputError | undefined): void {
  if (!error) return;
  const { code, reason, limit, item, suggestion, families } = error;
  throw errorOf({ code, reason, values: { limit, item, suggestion, families } });
}
