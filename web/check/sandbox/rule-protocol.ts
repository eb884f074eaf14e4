// What passes between the page and the sandbox that runs a reader's own rule.
import type { GraphBatch } from "../../engine/explore.js";
import type { RuleHeader } from "../../engine/read-rule.js";
import type { Fault } from "../../engine/rule-error.js";
import type { AnyGamePosition } from "../../engine/rule.js";

export type RuleLanguage = "python" | "javascript";

/** The first request loads the rule, and each later one explores it from some positions. */
export type RuleRequest = { source: string } | { roots: AnyGamePosition[] };

export interface LoadedRule {
  header: RuleHeader;
  /** For JavaScript: an expression that gives the rule, after its source. */
  expression: string;
}

/** What the code threw, in the language's own words. */
export interface Thrown {
  message: string;
  /** From 1, where it is known. */
  line?: number | undefined;
}

export type RuleReport =
  | ({ type: "loaded" } & LoadedRule)
  | { type: "batch"; batch: GraphBatch; done: number }
  | { type: "explored" }
  | { type: "refused"; fault: Fault; line?: number | undefined }
  /** The code's top level failed. */
  | ({ type: "threw" } & Thrown);
