// Follows a user's rule to every position that can be reached from some roots, and lists them as a
// graph. It decides nothing. Positions are numbered from 0 in the order in which they are found.
import { PositionIndex } from "./position-index.js";
import { checkLength, readCounter, type CountReads } from "./position-length.js";
import { outcomes, readHeader, type RuleHeader } from "./read-rule.js";
import { quote, RuleError, type Fault } from "./rule-error.js";
import type { AnyGameMove, AnyGamePosition, AnyGameRule } from "./rule.js";
import type { Work } from "./slices.js";
import type { Control } from "./types.js";

/** Each of a move's parts counts as one. */
const mostMoves = 10_000_000;
/** The graph is handed over in batches of about this many positions and moves, so that only C++ ever holds all of it. */
const batchSize = 8_192;
const longestShown = 200;

/** The next positions, with their moves one position after another. */
export interface GraphBatch {
  positions: AnyGamePosition[];
  /** See `Graph::add` in cpp/graph/graph.hpp. */
  wordCounts: number[];
  /** The next batch overwrites it. */
  words: Uint32Array;
  gains: number[];
  /** Where `result` ends the game. An outcome is its index in `outcomes`. */
  endings: { node: number; outcome: number }[];

  // The rest is filled only for a figure.
  moveCounts: number[];
  /** Empty for a move that has none. */
  labels: string[];
  /** What `show` gives, if the rule has it. */
  shown: string[];
  /** Set if a move has a gain although the rule names no scoring, which is likely to be a slip. */
  hasUnusedGain?: true;
}

/** Runs `explore` for a figure, here or in a sandbox. The roots differ, so they are the first nodes. */
export type Explorer = (
  roots: AnyGamePosition[],
  add: (batch: GraphBatch) => void,
  control: Control,
) => Promise<unknown>;

/** The key under which a registered game may bring its own `Explorer`. */
export const explorerKey: unique symbol = Symbol.for("stone-game.explorer");

export interface ExploreOptions {
  /** Whether to collect the rule's texts. */
  forFigure?: boolean;
  /** Is shown each move of the first root, before the rule can change it. */
  onFirstMove?: (move: AnyGameMove) => void;
  /** For a rule that is not in JavaScript. */
  countReads?: CountReads | undefined;
}

type GivenMove = Partial<Record<"to" | "parts" | "gain" | "label", unknown>>;
type OpenBatch = Omit<GraphBatch, "words">;

const emptyBatch = (): OpenBatch => ({
  positions: [],
  wordCounts: [],
  gains: [],
  endings: [],
  moveCounts: [],
  labels: [],
  shown: [],
});

const refusal = (
  kind: Fault["kind"],
  position: AnyGamePosition,
  given: unknown,
  cause?: unknown,
): RuleError => new RuleError({ kind, position: quote(position), item: quote(given) }, cause);

class Exploration {
  #batch = emptyBatch();
  #words = new Uint32Array(2 * batchSize);
  #wordCount = 0;
  #movesLeft = mostMoves;
  readonly #hasGains: boolean;
  readonly #allowsParts: boolean;

  constructor(
    private readonly rule: AnyGameRule,
    private readonly header: RuleHeader,
    private readonly index: PositionIndex,
    private readonly options: ExploreOptions,
  ) {
    this.#hasGains = header.scoring === "lead";
    this.#allowsParts = header.scoring === "last-move-wins";
  }

  get isBatchFull(): boolean {
    return this.#wordCount + this.#batch.positions.length >= batchSize;
  }

  takeBatch(): GraphBatch {
    const batch = { ...this.#batch, words: this.#words.subarray(0, this.#wordCount) };
    this.#batch = emptyBatch();
    this.#wordCount = 0;
    return batch;
  }

  /** Calls the rule, and adds what it gives to the batch. */
  visit(position: AnyGamePosition, node: number): void {
    const [batch, { forFigure, onFirstMove }] = [this.#batch, this.options];
    const [wordsBefore, labelsBefore] = [this.#wordCount, batch.labels.length];
    if (!this.#ends(position, node)) this.#addMoves(position, node === 0 ? onFirstMove : undefined);
    batch.positions.push(position);
    batch.wordCounts.push(this.#wordCount - wordsBefore);
    if (!forFigure) return;
    batch.moveCounts.push(batch.labels.length - labelsBefore);
    if (!this.rule.show) return;
    const shown: unknown = this.rule.show(position.slice());
    if (typeof shown !== "string") throw refusal("show", position, shown);
    batch.shown.push(shown.slice(0, longestShown));
  }

  #ends(position: AnyGamePosition, node: number): boolean {
    const result = this.rule.result?.(position.slice());
    if (!result) return false;
    const outcome = outcomes.indexOf(result);
    if (outcome < 0) throw refusal("result", position, result);
    this.#batch.endings.push({ node, outcome });
    return true;
  }

  #addMoves(position: AnyGamePosition, onMove: ExploreOptions["onFirstMove"]): void {
    const moves: unknown = this.rule.moves(position.slice());
    if (moves === undefined || moves === null) throw refusal("nothing", position, moves);
    this.#addEach(moves, position, onMove);
  }

  #addEach(moves: unknown, position: AnyGamePosition, onMove: ExploreOptions["onFirstMove"]): void {
    if (typeof moves !== "object" || !(Symbol.iterator in (moves as object)))
      throw refusal("list", position, moves);
    const iterator = (moves as Iterable<GivenMove | null | undefined, unknown>)[Symbol.iterator]();
    let next = iterator.next();
    for (; !next.done; next = iterator.next()) {
      const move = next.value;
      const fault = move ? (this.#addTargets(move) ?? this.#addDetails(move)) : "to";
      if (fault) {
        const isText = fault === "to" && typeof this.header.start === "string";
        throw refusal(isText ? "text-to" : fault, position, move);
      }
      onMove?.(move as AnyGameMove);
    }
    // A generator may return its list too, which `for…of` would drop without a word.
    if (next.value && typeof next.value === "object") this.#addEach(next.value, position, onMove);
  }

  #addTargets({ to, parts }: GivenMove): Fault["kind"] | undefined {
    if (to !== undefined || parts === undefined) {
      this.#makeRoom(1);
      return (this.#words[this.#wordCount++] = this.index.add(to)) < 0 ? "to" : undefined;
    }
    if (!this.#allowsParts) return "parts-scoring";
    if (!Array.isArray(parts)) return "parts";
    this.#makeRoom(parts.length || 1);
    const { index } = this;
    const words = this.#words;
    let end = this.#wordCount;
    if (parts.length !== 1) words[end++] = ~parts.length;
    for (let at = 0; at < parts.length; at++)
      if ((words[end++] = index.add(parts[at])) < 0) return "parts";
    this.#wordCount = end;
    return undefined;
  }

  #addDetails({ gain, label }: GivenMove): Fault["kind"] | undefined {
    if (this.#hasGains) {
      if (!Number.isFinite(gain)) return "gain";
      this.#batch.gains.push(gain as number);
    }
    const words = label ?? "";
    if (typeof words !== "string") return "label";
    if (this.options.forFigure) {
      this.#batch.labels.push(words);
      if (gain && !this.rule.scoring) this.#batch.hasUnusedGain = true;
    }
    return undefined;
  }

  /** For so many targets, and a header. */
  #makeRoom(count: number): void {
    this.#movesLeft -= count;
    if (this.#movesLeft < 0 || this.#wordCount + count >= this.#words.length) this.#grow(count);
  }

  #grow(count: number): void {
    if (this.#movesLeft < 0) throw new RuleError({ kind: "moves", limit: mostMoves });
    const larger = new Uint32Array(2 * (this.#wordCount + count));
    larger.set(this.#words);
    this.#words = larger;
  }
}

/** One root of each length is checked: the last, since the first often has no move. */
function checkLengths(
  rule: AnyGameRule,
  start: AnyGamePosition,
  roots: AnyGamePosition[],
  countReads = readCounter(rule),
): void {
  if (typeof start === "string") return;
  for (const root of new Map(roots.map((each) => [each.length, each])).values())
    checkLength(rule, start, root as number[], countReads);
}

/** For what the rule threw at `position`, which may be a root that differs in length from its start. */
function failure(
  error: unknown,
  position: AnyGamePosition,
  isFirst: boolean,
  isOddRoot: boolean,
): RuleError {
  if (error instanceof RuleError) return error;
  const isTypeSlip =
    isFirst && Array.isArray(position) && error instanceof Error && /TypeError/.test(String(error));
  const kind = isOddRoot ? "threw-on-length" : isTypeSlip ? "threw-at-once" : "threw";
  return refusal(kind, position, error, error);
}

/** Returns the node of each root. */
export function* explore(
  rule: AnyGameRule,
  roots: AnyGamePosition[],
  add: (batch: GraphBatch) => void,
  options: ExploreOptions = {},
): Work<number[]> {
  const header = readHeader(rule);
  const { start } = header;
  checkLengths(rule, start, roots, options.countReads);
  const index = new PositionIndex(roots[0] ?? start);
  const nodes = roots.map((root) => index.add(root));
  const rootCount = index.positions.length;
  const exploration = new Exploration(rule, header, index, options);

  // The loop also visits the positions that it adds.
  for (const [node, position] of index.positions.entries()) {
    try {
      exploration.visit(position, node);
    } catch (error) {
      const isOdd = typeof start !== "string" && position.length !== start.length;
      throw failure(error, position, node === 0, node < rootCount && isOdd);
    }
    if (exploration.isBatchFull) add(exploration.takeBatch());
    yield node / index.positions.length;
  }
  add(exploration.takeBatch());
  return nodes;
}
