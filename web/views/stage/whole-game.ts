// Plays a game to its end: the author's moves first, and then the solver's.
import { pause } from "../../engine/slices.js";
import type { Move, Position } from "../../games/game.js";
import { pilesOf } from "../../model/setting-types.js";
import type { Track } from "../../model/timeline.js";
import { badAttribute, WidgetError } from "../../model/widget-error.js";
import { excerpt } from "../../text/format.js";
import { turnFrom, type Turn } from "../shared/board/turn.js";
import { text } from "./stage-view.en.js";

/** With the opening, that is as many steps as an export may have. */
const mostTurns = 499;
/** So many turns are worked out before the page gets a turn of its own. */
const turnsInSlice = 16;

/** The move that `takes` names at `index`. Throws if it is not legal in `position`. */
function namedMove(position: Position, takes: string, index: number, wanted: number): Move {
  const legal = position.result ? [] : position.moves(0);
  const move = legal.find(({ number }) => number === wanted);
  if (move) return move;
  const [number, moves] = [index + 1, excerpt(legal.map((each) => each.number).join(" "))];
  throw badAttribute("takes", takes, () =>
    moves ? text.illegal({ number, moves }) : text.afterEnd({ number }),
  );
}

export async function playOut(start: Position, takes: string, signal: AbortSignal): Promise<Turn[]> {
  const named = pilesOf(takes);
  const turns: Turn[] = [];
  for (;;) {
    const position = turns.at(-1)?.after ?? start;
    const wanted = named[turns.length];
    const best = position.result ? undefined : position.reply;
    const move = wanted === undefined ? best : namedMove(position, takes, turns.length, wanted);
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
