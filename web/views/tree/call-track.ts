// The steps of a recursive run: each call by its index, then "end", when all have returned.
import type { Call } from "../../engine/lessons.js";
import type { Track } from "../../model/timeline.js";
import { text } from "../../text/shared/settings.en.js";

export function callTrack(calls: readonly Call[]): Track {
  const end = calls.length;
  return {
    start: 0,
    end,
    jumpsBy: "branch",
    accepts: () => text.accepts.callStep({ last: end - 1 }),
    next: (step) => step + 1,
    previous: (step) => step - 1,
    // Forwards steps over the calls that this one makes. Backwards goes up to its caller.
    jump: (step, direction) =>
      direction > 0 ? (calls[step]?.lastCall ?? end) + 1 : (calls[step]?.parent ?? end - 1),
    coarse: (step) => step,
    fine: (position) => position,
    format: (step) => (step === end ? "end" : String(step)),
    parse: (name) => (Number(name) < end ? Number(name) : undefined),
  };
}
