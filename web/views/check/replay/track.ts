import type { Track } from "../../../model/timeline.js";

/** Positions from 0 to `end`. A jump goes to the next of `stops`, which ascend. */
export function replayTrack(end: number, stops: number[]): Track {
  return {
    start: 0,
    end,
    jumpsBy: "cell",
    accepts: () => "",
    next: (position) => position + 1,
    previous: (position) => position - 1,
    jump: (position, direction) =>
      direction > 0
        ? (stops.find((stop) => stop > position) ?? end)
        : (stops.findLast((stop) => stop < position) ?? 0),
    coarse: (position) => position,
    fine: (position) => position,
    format: (position) => String(position + 1),
    parse: (name) => Number(name) - 1,
  };
}
