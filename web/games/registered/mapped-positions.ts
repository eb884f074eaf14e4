// Chooses and solves the positions of a map: all from zeros up to a corner, reachable or not. Where
// that says nothing or cannot be done, it takes those that can be reached from the corner.
import { mostPositions } from "../../engine/read-rule.js";
import type { AnyGamePosition, AnyGameRule, GamePosition } from "../../engine/rule.js";
import type { Control } from "../../engine/types.js";
import { range } from "../../model/numbers.js";
import { WidgetError, type ErrorMessage } from "../../model/widget-error.js";
import { sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { text } from "./position-map.en.js";
import { sortedOrder } from "./position-order.js";
import { solveRule, type SolvedRule } from "./solve-rule.js";

export interface MappedPositions {
  /** The game from the corner alone. */
  reached: SolvedRule;
  /** The same, unless the map has positions that the corner does not reach. */
  game: SolvedRule;
  /** The nodes of `game` that are on the map, in rising order of their positions. */
  nodes: number[];
  isFromZeros: boolean;
  /** Why the map does not start from zeros, if it was meant to. */
  obstacle?: ErrorMessage;
  /** Says so if play leaves a map that starts from zeros. */
  beyond?: LazyMessage | undefined;
}

/** In rising order. */
const boxUpTo = (corner: GamePosition): GamePosition[] =>
  corner.reduce<GamePosition[]>(
    (box, end) =>
      box.flatMap((start) =>
        range(Math.min(0, end), Math.max(0, end)).map((next) => [...start, next]),
      ),
    [[]],
  );

/** Whether play only leads away from zeros, as in a race to 100. */
function countsUp(corner: GamePosition, reached: AnyGamePosition[]): boolean {
  const isNearer = (position: AnyGamePosition): boolean =>
    position.length !== corner.length ||
    corner.some((end, axis) => Math.sign(end) * (end - Number(position[axis])) > 0);
  return reached.length > 1 && (corner.every((end) => end === 0) || !reached.some(isNearer));
}

function describeBeyond(
  count: number,
  corner: GamePosition,
  reached: AnyGamePosition[],
): LazyMessage {
  const furthest = corner.map((end, axis) =>
    reached.reduce((most, position) => Math.max(most, Number(position[axis] ?? 0)), end),
  );
  const position = furthest.join(" ");
  return () =>
    sentences(text.beyond({ count }), position !== corner.join(" ") && text.widen({ position }));
}

export function closeAll({ reached, game }: MappedPositions): void {
  reached.solved.close();
  game.solved.close();
}

export async function mapPositions(
  rule: AnyGameRule,
  corner: AnyGamePosition,
  control: Control,
): Promise<MappedPositions> {
  const reached = await solveRule(rule, [corner], control);
  const { positions } = reached.solved;
  const onlyReached = (obstacle?: ErrorMessage): MappedPositions => ({
    reached,
    game: reached,
    nodes: sortedOrder(positions),
    isFromZeros: false,
    ...(obstacle && { obstacle }),
  });
  if (typeof corner === "string" || countsUp(corner, positions)) return onlyReached();
  if (corner.reduce((count, end) => count * (Math.abs(end) + 1), 1) > mostPositions)
    return onlyReached(() => text.tooMany({ limit: mostPositions }));

  const box = boxUpTo(corner);
  const nodeOf = new Map(positions.map((position, node) => [String(position), node]));
  const nodes = box.map((position) => nodeOf.get(String(position)) ?? -1);
  const left = positions.length - nodes.filter((node) => node >= 0).length;
  const beyond = left > 0 ? describeBeyond(left, corner, positions) : undefined;
  if (!nodes.includes(-1)) return { reached, game: reached, nodes, isFromZeros: true, beyond };
  try {
    const game = await solveRule(rule, box, control);
    return { reached, game, nodes: [...box.keys()], isFromZeros: true, beyond };
  } catch (error) {
    // A rule need not be right for positions that its game never comes to.
    if (error instanceof WidgetError && /^(invalid-(game|pile)|too-large)$/.test(error.code))
      return onlyReached(error.words);
    reached.solved.close();
    throw error;
  }
}
