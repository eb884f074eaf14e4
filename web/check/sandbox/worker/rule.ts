// Loads a reader's own rule, and sends back its graph.
import { explore } from "../../../engine/explore.js";
import { readHeader } from "../../../engine/read-rule.js";
import { RuleError } from "../../../engine/rule-error.js";
import type { GamePosition, GameRule } from "../../../engine/rule.js";
import { longestValue } from "../limits.js";
import type { RuleReport, RuleRequest, Thrown } from "../rule-protocol.js";

type Report = (report: RuleReport) => void;

/** Either step may throw, as may the rule, and `explain` then says what went wrong. */
export interface RuleInterpreter {
  load(source: string): { rule: GameRule; expression: string };
  explain(error: unknown): Thrown;
}

let loaded: GameRule;

function sendGraph(start: GamePosition, report: Report): void {
  let done = 0;
  const work = explore(loaded, start, (part) => report({ type: "part", part, done }));
  for (const share of work) done = share;
  report({ type: "explored" });
}

function reportOf(interpreter: RuleInterpreter, error: unknown): RuleReport {
  const isFault = error instanceof RuleError;
  if (isFault && !error.fault.kind.startsWith("threw"))
    return { type: "refused", fault: error.fault };
  const { message, line } = interpreter.explain(isFault ? error.cause : error);
  const item = message.slice(0, longestValue);
  return isFault
    ? { type: "refused", fault: { ...error.fault, item }, line }
    : { type: "threw", message: item, line };
}

export function answerRule(
  interpreter: RuleInterpreter,
  request: RuleRequest,
  report: Report,
): void {
  try {
    if ("start" in request) {
      sendGraph(request.start, report);
      return;
    }
    const { rule, expression } = interpreter.load(request.source);
    loaded = rule;
    report({ type: "loaded", header: readHeader(rule), expression });
  } catch (error) {
    report(reportOf(interpreter, error));
  }
}
