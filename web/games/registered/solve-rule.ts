// Solves a registered game from some positions, and keeps what is needed to show it.
import { explore, explorerKey, type Explorer, type GraphBatch } from "../../engine/explore.js";
import { solveGraph, type GraphSource } from "../../engine/graph-game.js";
import { readHeader, readPosition, type RuleHeader } from "../../engine/read-rule.js";
import { describeFault, type RuleError } from "../../engine/rule-error.js";
import type { AnyGamePosition, AnyGameRule } from "../../engine/rule.js";
import { runInSlices } from "../../engine/slices.js";
import type { SolvedGraph } from "../../engine/solved-graph.js";
import type { Control } from "../../engine/types.js";
import { positionAsText } from "../../model/games.js";
import { row, rowOf } from "../../model/setting-types.js";
import { WidgetError } from "../../model/widget-error.js";
import { text as settingsText } from "../../text/shared/settings.en.js";
import { Labels } from "./labels.js";
import { rowOrder } from "./position-order.js";

export interface SolvedRule {
  solved: SolvedGraph;
  header: RuleHeader;
  labels: Labels;
  /** What the rule's `show` gives for each node. Empty if it has none. */
  shown: string[];
  hasUnusedGain: boolean;
  /** Whether some positions have several moves, but all of a position's lead to the same one. */
  hasNoChoice: boolean;
}

/** Whether any of these positions has moves with different results. */
function offersChoice({ words, wordCounts, moveCounts }: GraphBatch): boolean {
  let end = 0;
  return wordCounts.some((count, at) => {
    const targets = words.subarray(end, (end += count));
    return (moveCounts[at] ?? 0) > 1 && targets.some((target) => target !== targets[0]);
  });
}

/** A `RuleError` is known by its fault, because it may come from another script. */
function inReadersLanguage(error: unknown): unknown {
  const { code, fault } = Object(error) as Partial<RuleError>;
  return code && fault ? new WidgetError(code, () => describeFault(fault)) : error;
}

/** A text may stand in quotes, as a judge prints it: `currentState = "++++"`. */
function unquoted(typed: string): string {
  const quoted = /^\s*(?:input\s*:)?\s*(?:\w+\s*=)?\s*(".*")\s*$/i.exec(typed)?.[1];
  try {
    return quoted ? (JSON.parse(quoted) as string) : typed;
  } catch {
    return typed;
  }
}

/** Reads a position as it is typed, or given in the setting `name`. */
export function positionFrom(rule: AnyGameRule, typed: string, name = "position"): AnyGamePosition {
  try {
    const header = readHeader(rule);
    if (typed === positionAsText(header.start)) return header.start;
    if (!typed.trim())
      throw new WidgetError("invalid-pile", (nameOf) =>
        settingsText.checkField({ name: nameOf(name) }),
      );
    if (typeof header.start === "string") return readPosition(unquoted(typed), header);
    return readPosition(rowOf(row.read(typed, name) ?? ""), header);
  } catch (error) {
    throw inReadersLanguage(error);
  }
}

function explorerOf(rule: AnyGameRule & { [explorerKey]?: Explorer }): Explorer {
  return (
    rule[explorerKey] ??
    ((roots, add, control) => {
      const work = explore(rule, roots, add, { forFigure: true });
      return runInSlices(() => work.next(), control);
    })
  );
}

/** The roots must differ, and become the first nodes. Without any, it solves the rule's start. */
export async function solveRule(
  rule: AnyGameRule,
  roots: AnyGamePosition[] | undefined,
  control: Control,
): Promise<SolvedRule> {
  try {
    const header = readHeader(rule);
    const texts = { labels: new Labels(), shown: [] as string[], hasUnusedGain: false };
    const seen = { severalMoves: false, choice: false };
    const source: GraphSource = {
      header,
      preferredOrder: rowOrder,
      explore: (add, work) =>
        explorerOf(rule)(
          roots ?? [header.start],
          (batch) => {
            texts.labels.add(batch);
            texts.shown.push(...batch.shown);
            texts.hasUnusedGain ||= batch.hasUnusedGain ?? false;
            seen.severalMoves ||= batch.moveCounts.some((count) => count > 1);
            seen.choice ||= offersChoice(batch);
            add(batch);
          },
          work,
        ),
    };
    const solved = await solveGraph(source, control);
    return { solved, header, ...texts, hasNoChoice: seen.severalMoves && !seen.choice };
  } catch (error) {
    throw inReadersLanguage(error);
  }
}
