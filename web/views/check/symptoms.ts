// What a failure that is not a wrong answer usually means, whether the judge saw it or we did.
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Result } from "./result.js";
import { text } from "./text.js";

type Symptom = keyof typeof text.otherCauses;

const usualCauses = { time: "no-memo", index: "short-table", depth: "deep-memo" } as const;

export function symptomOf(error: string): Symptom | undefined {
  if (/recursion|stack[- ]?(overflow|size)/i.test(error)) return "depth";
  return /index|out.of.(bounds|range)|buffer-overflow/i.test(error) ? "index" : undefined;
}

/** The advice speaks of squares, so other games get none. */
export function adviceOn(
  symptom: Symptom | undefined,
  { classic }: SubtractionGame,
): Pick<Result, "usualCause" | "advice"> {
  return symptom && classic
    ? { usualCause: usualCauses[symptom], advice: () => text.otherCauses[symptom] }
    : {};
}
