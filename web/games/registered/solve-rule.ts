// Solves a registered game from one position, and keeps what is needed to show it.
import { explore, explorerKey, type Explorer } from "../../engine/explore.js";
import { solveGraph, type GraphSource, type SolvedGraph } from "../../engine/graph-game.js";
import { readHeader, readPosition, type RuleHeader } from "../../engine/read-rule.js";
import { describeFault, type RuleError } from "../../engine/rule-error.js";
import type { GamePosition, GameRule } from "../../engine/rule.js";
import { runInSlices } from "../../engine/slices.js";
import type { Control } from "../../engine/types.js";
import { WidgetError } from "../../model/widget-error.js";
import { Labels } from "./labels.js";

export interface SolvedRule extends SolvedGraph {
  header: RuleHeader;
  labels: Labels;
  hasUnusedGain: boolean;
}

/** A `RuleError` is known by its fault, because it may come from another script. */
function inReadersLanguage(error: unknown): unknown {
  const { code, fault } = Object(error) as Partial<RuleError>;
  return code && fault ? new WidgetError(code, () => describeFault(fault)) : error;
}

export function checkPosition(numbers: number[]): void {
  try {
    readPosition(numbers);
  } catch (error) {
    throw inReadersLanguage(error);
  }
}

/**
 * Row by row, and along each axis towards the start. In most games a cell then comes after all that
 * it looks up.
 */
function rowOrder(positions: GamePosition[]): number[] {
  const [start = []] = positions;
  const directions = start.map((own, axis) => {
    const below = positions.reduce((sum, position) => sum + own - (position[axis] ?? own), 0);
    return below < 0 ? -1 : 1;
  });
  const compare = (a: GamePosition = [], b: GamePosition = []): number => {
    const axis = a.findIndex((number, at) => number !== b[at]);
    return a.length - b.length || ((a[axis] ?? 0) - (b[axis] ?? 0)) * (directions[axis] ?? 1);
  };
  return [...positions.keys()].sort((a, b) => compare(positions[a], positions[b]));
}

function explorerOf(rule: GameRule & { [explorerKey]?: Explorer }): Explorer {
  return (
    rule[explorerKey] ??
    ((start, add, control) => {
      const work = explore(rule, start, add);
      return runInSlices(() => work.next(), control);
    })
  );
}

/** Without a `position`, it solves the rule's start. */
export async function solveRule(
  rule: GameRule,
  position: GamePosition | undefined,
  control: Control,
): Promise<SolvedRule> {
  try {
    const header = readHeader(rule);
    const start = readPosition(position ?? header.start);
    const labels = new Labels();
    let hasUnusedGain = false;
    const source: GraphSource = {
      scoring: header.scoring,
      preferredOrder: rowOrder,
      explore: (add, work) =>
        explorerOf(rule)(
          start,
          (part) => {
            labels.add(part);
            hasUnusedGain ||= part.hasUnusedGain ?? false;
            add(part);
          },
          work,
        ),
    };
    const graph = await solveGraph(source, control);
    return { ...graph, header, labels, hasUnusedGain };
  } catch (error) {
    throw inReadersLanguage(error);
  }
}
