// Loads a reader's own rule, and sends back its graph.
import { explore, type GraphBatch } from "../../../engine/explore.js";
import type { CountReads } from "../../../engine/position-length.js";
import { readHeader } from "../../../engine/read-rule.js";
import { RuleError } from "../../../engine/rule-error.js";
import type { AnyGamePosition, AnyGameRule } from "../../../engine/rule.js";
import { longestValue } from "../limits.js";
import type { RuleReport, RuleRequest, Thrown } from "../rule-protocol.js";

type Report = (report: RuleReport) => void;

/** Either step may throw, as may the rule, and `explain` then says what went wrong. */
export interface RuleInterpreter {
  load(source: string): { rule: AnyGameRule; expression: string; countReads?: CountReads };
  explain(error: unknown): Thrown;
}

let loaded: ReturnType<RuleInterpreter["load"]>;

function sendGraph(roots: AnyGamePosition[], report: Report): void {
  let done = 0;
  // A message would otherwise carry the whole buffer of which `words` is a part.
  const send = (batch: GraphBatch): void =>
    report({ type: "batch", batch: { ...batch, words: batch.words.slice() }, done });
  const work = explore(loaded.rule, roots, send, {
    forFigure: true,
    countReads: loaded.countReads,
  });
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
    if ("roots" in request) {
      sendGraph(request.roots, report);
      return;
    }
    const { rule, expression } = (loaded = interpreter.load(request.source));
    report({ type: "loaded", header: readHeader(rule), expression });
  } catch (error) {
    report(reportOf(interpreter, error));
  }
}
