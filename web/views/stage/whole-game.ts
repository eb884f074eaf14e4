// Plays a game to its end: the author's moves first, and then the solver's.
import { pause } from "../../engine/slices.js";
import type { Move, Position } from "../../games/game.js";
import { pilesOf } from "../../model/setting-types.js";
import type { Track } from "../../model/timeline.js";
import { WidgetError } from "../../model/widget-error.js";
import { excerpt } from "../../text/format.js";
import { turnFrom, type Turn } from "../shared/board/turn.js";
import { text } from "./stage-view.en.js";

/** With the opening, that is as many steps as an export may have. */
const mostTurns = 499;
/** So many turns are worked out before the page gets a turn of its own. */
const turnsInSlice = 16;

/** The author's `take` for move `number` of the game. Throws if it is not legal in `position`. */
function namedMove(position: Position, take: number, number: number): Move {
  const legal = position.result ? [] : position.moves(0);
  const move = legal.find((each) => each.number === take);
  if (move) return move;
  const moves = excerpt(legal.map((each) => each.number).join(" "));
  throw new WidgetError("invalid-attribute", (nameOf) =>
    (moves ? text.illegal : text.afterEnd)({ name: nameOf("takes"), number, take, moves }),
  );
}

export async function playOut(
  start: Position,
  takes: string,
  signal: AbortSignal,
): Promise<Turn[]> {
  const named = pilesOf(takes);
  const turns: Turn[] = [];
  for (;;) {
    const position = turns.at(-1)?.after ?? start;
    const wanted = named[turns.length];
    const best = position.result ? undefined : position.reply;
    const move = wanted === undefined ? best : namedMove(position, wanted, turns.length + 1);
    if (!move) return turns;
    if (turns.length === mostTurns)
      throw new WidgetError("too-large", () => text.tooLong({ limit: mostTurns }));
    turns.push(await turnFrom(position, move, signal));
    if (turns.length % turnsInSlice === 0) await pause();
  }
}

/** A step is the number of moves that have been made. */
export function turnTrack(end: number): Track {
  return {
    start: 0,
    end,
    jumpsBy: "move",
    accepts: () => text.steps({ last: end }),
    next: (step) => step + 1,
    previous: (step) => step - 1,
    jump: (step, direction) => step + direction,
    coarse: (step) => step,
    fine: (position) => position,
    format: (step) => (step === 0 ? "start" : String(step)),
    parse: (name) => (Number(name) <= end ? Number(name) : undefined),
  };
}
