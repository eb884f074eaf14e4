// Follows a user's rule to every position that can be reached, and lists them as a graph. It decides
// nothing. Positions are numbered from 0, the start, in the order in which they are found.
import { PositionIndex } from "./position-index.js";
import { isPosition, readHeader } from "./read-rule.js";
import { quote, RuleError, type Fault } from "./rule-error.js";
import type { GameMove, GamePosition, GameRule } from "./rule.js";
import type { Work } from "./slices.js";
import type { Control } from "./types.js";

const mostPositions = 250_000;
const mostMoves = 10_000_000;
/** The graph is handed over in parts of about this many positions and moves, so that only C++ ever holds all of it. */
const partSize = 8_192;

/** The next positions, with their moves one position after another. */
export interface GraphPart {
  positions: GamePosition[];
  moveCounts: number[];
  targets: number[];
  /** Empty unless the scoring is "lead". */
  gains: number[];
  /** Empty for a move that has none. */
  labels: string[];
}

/** Runs `explore`, here or in a sandbox. */
export type Explorer = (
  start: GamePosition,
  add: (part: GraphPart) => void,
  control: Control,
) => Promise<unknown>;

/** The key under which a registered game may bring its own `Explorer`. */
export const explorerKey: unique symbol = Symbol.for("stone-game.explorer");

const emptyPart = (): GraphPart => ({
  positions: [],
  moveCounts: [],
  targets: [],
  gains: [],
  labels: [],
});

function faultOf(move: unknown, needsGain: boolean): Fault["kind"] | undefined {
  const { to, gain, label } = (move ?? {}) as Record<keyof GameMove, unknown>;
  if (!isPosition(to)) return "to";
  if (needsGain && !Number.isFinite(gain)) return "gain";
  return typeof (label ?? "") === "string" ? undefined : "label";
}

/** Returns the start's moves, as the rule gave them. */
export function* explore<Move extends GameMove>(
  rule: GameRule<Move>,
  start: GamePosition,
  add: (part: GraphPart) => void,
): Work<Move[]> {
  const header = readHeader(rule);
  const hasGains = header.scoring === "lead";
  const index = new PositionIndex();
  const firstMoves: Move[] = [];
  let part = emptyPart();
  let movesFound = 0;

  function listMoves(position: GamePosition, isStart: boolean): void {
    const refuse = (kind: Fault["kind"], given: unknown): RuleError =>
      new RuleError({ kind, position: quote(position), item: quote(given) });
    const moves = rule.moves(position.slice());
    if (typeof moves !== "object" || !(Symbol.iterator in Object(moves)))
      throw refuse("list", moves);
    const before = movesFound;
    for (const move of moves) {
      const fault = faultOf(move, hasGains);
      if (fault) throw refuse(fault, move);
      const target = index.add(move.to);
      if (target >= mostPositions)
        throw new RuleError({ kind: "positions", limit: mostPositions, position: quote(move.to) });
      if (++movesFound > mostMoves) throw new RuleError({ kind: "moves", limit: mostMoves });
      part.targets.push(target);
      part.labels.push(move.label ?? "");
      if (hasGains) part.gains.push(move.gain as number);
      if (isStart) firstMoves.push(move);
    }
    part.positions.push(position);
    part.moveCounts.push(movesFound - before);
  }

  /**
   * A rule for two piles ignores a third, and would answer another question than was asked. One for
   * any number of piles does not fall back to the length of its own start.
   */
  function refuseOtherLength(cause?: unknown): void {
    const usual = header.start.length;
    if (start.length !== usual && (cause ?? firstMoves.some(({ to }) => to.length === usual)))
      throw new RuleError(
        { kind: "length", position: quote(start), item: quote(header.start) },
        cause,
      );
  }

  index.add(start);
  // The loop also visits the positions that it adds.
  for (const [node, position] of index.positions.entries()) {
    try {
      listMoves(position, node === 0);
    } catch (error) {
      if (node === 0) refuseOtherLength(error);
      if (error instanceof RuleError) throw error;
      throw new RuleError({ kind: "threw", position: quote(position), item: quote(error) }, error);
    }
    if (node === 0) refuseOtherLength();
    if (part.targets.length + part.positions.length >= partSize) {
      add(part);
      part = emptyPart();
    }
    yield node / index.positions.length;
  }
  add(part);
  return firstMoves;
}
