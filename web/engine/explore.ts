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
  /** Set if a move has a gain although the rule names no scoring, which is likely to be a slip. */
  hasUnusedGain?: true;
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

const refusal = (
  kind: Fault["kind"],
  position: GamePosition,
  given: unknown,
  cause?: unknown,
): RuleError => new RuleError({ kind, position: quote(position), item: quote(given) }, cause);

function faultOf(move: unknown, needsGain: boolean): Fault["kind"] | undefined {
  const { to, gain, label } = (move ?? {}) as Record<keyof GameMove, unknown>;
  if (!isPosition(to)) return "to";
  if (needsGain && !Number.isFinite(gain)) return "gain";
  return typeof (label ?? "") === "string" ? undefined : "label";
}

class Exploration<Move extends GameMove> {
  readonly firstMoves: Move[] = [];
  part = emptyPart();
  #moveCount = 0;

  constructor(
    private readonly rule: GameRule<Move>,
    readonly index: PositionIndex,
    private readonly hasGains: boolean,
  ) {}

  /** Calls the rule, and adds what it gives to `part`. */
  visit(position: GamePosition, isStart: boolean): void {
    const { part, index, hasGains } = this;
    const moves = this.rule.moves(position.slice()) as Iterable<Move> | null | undefined;
    if (moves === undefined || moves === null) throw refusal("nothing", position, moves);
    if (typeof moves !== "object" || !(Symbol.iterator in moves))
      throw refusal("list", position, moves);
    const before = part.targets.length;
    for (const move of moves) {
      const fault = faultOf(move, hasGains);
      if (fault) throw refusal(fault, position, move);
      const target = index.add(move.to);
      if (target >= mostPositions)
        throw new RuleError({ kind: "positions", limit: mostPositions, position: quote(move.to) });
      if (++this.#moveCount > mostMoves) throw new RuleError({ kind: "moves", limit: mostMoves });
      part.targets.push(target);
      part.labels.push(move.label ?? "");
      if (hasGains) part.gains.push(move.gain as number);
      else if (move.gain && !this.rule.scoring) part.hasUnusedGain = true;
      if (isStart) this.firstMoves.push(move);
    }
    part.positions.push(position);
    part.moveCounts.push(part.targets.length - before);
  }
}

/** Returns the start's moves, as the rule gave them. */
export function* explore<Move extends GameMove>(
  rule: GameRule<Move>,
  start: GamePosition,
  add: (part: GraphPart) => void,
): Work<Move[]> {
  const { scoring, start: usual } = readHeader(rule);
  const exploration = new Exploration(rule, new PositionIndex(start), scoring === "lead");
  const { index, firstMoves } = exploration;
  const isOtherLength = start.length !== usual.length;

  // The loop also visits the positions that it adds.
  for (const [node, position] of index.positions.entries()) {
    try {
      exploration.visit(position, node === 0);
    } catch (error) {
      if (node === 0 && isOtherLength) throw refusal("length", start, usual, error);
      if (error instanceof RuleError) throw error;
      const isTypeSlip =
        node === 0 && error instanceof Error && String(error).includes("TypeError");
      throw refusal(isTypeSlip ? "threw-at-once" : "threw", position, error, error);
    }
    // A rule for two piles ignores a third, and would answer another question than was asked. A
    // rule for any number of piles does not fall back to the length of its own start.
    if (node === 0 && isOtherLength && firstMoves.some(({ to }) => to.length === usual.length))
      throw refusal("length", start, usual);
    const { part } = exploration;
    if (part.targets.length + part.positions.length >= partSize) {
      add(part);
      exploration.part = emptyPart();
    }
    yield node / index.positions.length;
  }
  add(exploration.part);
  return firstMoves;
}
