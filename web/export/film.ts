// Turns an animation into a sequence of timed pictures, at the pace at which the widget plays it.
import { atRest } from "../drawing/motion.js";

/** A picture, and for how many ticks of the clock it stays. */
export interface Shot<Picture> {
  picture: Picture;
  ticks: number;
  /** The share of the film that is over after it. */
  done: number;
}

/** The last step shows the answer, so it lasts as long as this many other steps. */
const lastStepLength = 2.5;

export function* shotsOf<Step, Picture>(
  steps: Step[],
  speed: number,
  ticksPerSecond: number,
  draw: (step: Step, time: number) => Picture,
): Generator<Shot<Picture>> {
  const tickAt = (stepCount: number): number => Math.round((stepCount / speed) * ticksPerSecond);
  const total = tickAt(steps.length - 1 + lastStepLength);
  for (const [index, step] of steps.entries()) {
    const [start, end] = [tickAt(index), index + 1 < steps.length ? tickAt(index + 1) : total];
    const resting = JSON.stringify(draw(step, atRest));
    for (let tick = start; tick < end;) {
      // As on screen, a slow speed lengthens the pauses and not the motion. The first step has no
      // motion.
      const time =
        index === 0 ? atRest : ((tick + 1 - start) / ticksPerSecond) * Math.max(1, speed);
      const picture = draw(step, time);
      const ticks = time < atRest && JSON.stringify(picture) !== resting ? 1 : end - tick;
      tick += ticks;
      yield { picture, ticks, done: tick / total };
    }
  }
}
