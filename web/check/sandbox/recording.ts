// One call of a learner's code, step by step.
import { longestRecording, longestRecordedText, mostSteps } from "./limits.js";

/** Anything but a boolean or a finite number comes as its language writes it: "None", "[1]". */
export type Value = boolean | number | string;

/** A key is an index or a dict's key as text. That of a nested list or a tuple is like "2,5". */
export type Entry = [key: string, value: Value];

export type TableKind = "list" | "map" | "set";

export type StepEvent =
  /** A list, map or set is seen for the first time, or has lost entries. */
  | { type: "table"; table: number; name: string; kind: TableKind; entries: Entry[] }
  /** A write is `initial` if a read caused it, as in a `defaultdict`. */
  | { type: "read" | "write"; table: number; key: string; value: Value; initial?: boolean }
  /** `key` holds the arguments that are not tables. */
  | { type: "call"; name: string; key: string; recursive: boolean }
  /** A call that a cache decorator answered. */
  | { type: "cached"; name: string; key: string; value: Value }
  | { type: "return"; value: Value }
  | { type: "break" };

/** One run of a line. A line that calls a function goes on afterwards in another step. */
export interface Step {
  line: number;
  /** Numbers the call that this step is in. The top level is 0. */
  call: number;
  /** As they were when the line began. */
  variables: Entry[];
  events: StepEvent[];
}

/** The first and last lines of a `for` or `while` statement. */
export type Loop = [first: number, last: number];

export interface Recording {
  steps: Step[];
  /** Outer loops come before those inside them. */
  loops: Loop[];
  /** Unset if the call raised an error, or was cut. */
  answer?: Value | undefined;
  /** Whether the code was stopped because the recording was full. */
  cut: boolean;
}

type Check = (given: unknown) => boolean;

const isCount: Check = (given) => Number.isSafeInteger(given) && (given as number) >= 0;
const isFlag: Check = (given) => typeof given === "boolean";
const isText: Check = (given) => typeof given === "string" && given.length <= longestRecordedText;
const isValue: Check = (given) => isFlag(given) || typeof given === "number" || isText(given);
const listOf =
  (item: Check, most = Infinity): Check =>
  (given) =>
    Array.isArray(given) && given.length <= most && given.every(item);
const shape =
  (fields: Record<string, Check>): Check =>
  (given) =>
    given instanceof Object &&
    Object.entries(fields).every(([name, check]) => check(Reflect.get(given, name)));
const pairs = (first: Check, second: Check): Check =>
  listOf((given) => Array.isArray(given) && first(given[0]) && second(given[1]));

const entries = pairs(isText, isValue);
const access = shape({ table: isCount, key: isText, value: isValue });
const eventChecks = new Map<unknown, Check>([
  ["table", shape({ table: isCount, name: isText, kind: isText, entries })],
  ["read", access],
  ["write", access],
  ["call", shape({ name: isText, key: isText, recursive: isFlag })],
  ["cached", shape({ name: isText, key: isText, value: isValue })],
  ["return", shape({ value: isValue })],
  ["break", () => true],
]);
const isEvent: Check = (given) =>
  eventChecks.get((given as Partial<StepEvent> | null)?.type)?.(given) ?? false;
const isStep = shape({ line: isCount, call: isCount, variables: entries, events: listOf(isEvent) });
const isRecording = shape({
  steps: listOf(isStep, mostSteps),
  loops: pairs(isCount, isCount),
  answer: (given) => given === undefined || isValue(given),
  cut: isFlag,
});

/** The learner's code shares a scope with the recorder, so nothing about its JSON is trusted. */
export function readRecording(json: unknown): Recording | undefined {
  if (typeof json !== "string" || json.length > longestRecording) return undefined;
  try {
    const parsed: unknown = JSON.parse(json);
    return isRecording(parsed) ? (parsed as Recording) : undefined;
  } catch {
    return undefined;
  }
}
