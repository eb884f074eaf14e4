export type StoneGameErrorCode =
  "invalid-pile" | "invalid-moves" | "too-large" | "unsupported" | "load-failed" | "out-of-memory";

/** Every refusal and failure of the solver. The message names the cause. */
export class StoneGameError extends Error {
  override readonly name = "StoneGameError";
  readonly code: StoneGameErrorCode;

  constructor(code: StoneGameErrorCode, message: string, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** Turns a refusal that crossed from C++ or from a worker as a value into an exception. */
export function throwRefusal(refusal: { code: unknown; message: unknown } | undefined): void {
  if (refusal)
    throw new StoneGameError(refusal.code as StoneGameErrorCode, refusal.message as string);
}

export function loadFailure(file: string, cause: unknown): StoneGameError {
  return new StoneGameError(
    "load-failed",
    `Could not load ${file}: it is missing, blocked or cut short.`,
    { cause },
  );
}
