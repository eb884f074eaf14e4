// The widget's CSS animations, computed for exported video. `time` is in seconds since the step
// began, at a speed of 1.
import { clamp } from "../model/numbers.js";
import { centreOf, faded, moved, scaled, type Point } from "./compose.js";
import { easings, factors, times } from "./metrics.js";
import type { Box, Shape } from "./scene.js";

/** Nothing moves from this time on. */
export const atRest = Math.max(
  times.part,
  times.wait + times.deal,
  2 * times.turn,
  times.harden,
  times.take,
);

/** How far an animation has come, from 0 to 1. */
function progress(time: number, seconds: number, easing?: readonly [number, number]): number {
  const done = clamp(time / seconds, 0, 1);
  if (!easing) return done;
  return 3 * done * (1 - done) * (easing[0] * (1 - done) + easing[1] * done) + done ** 3;
}

/** A card flips from a provisional loss to a win. It changes face when it is edge on. */
export function flipping(back: Shape[], front: Shape[], box: Box, time: number): Shape[] {
  if (time >= 2 * times.turn) return front;
  const quarters =
    progress(time, times.turn, easings.in) + progress(time - times.turn, times.turn, easings.out);
  const across = Math.abs(Math.cos((quarters * Math.PI) / 2));
  return scaled(time < times.turn ? back : front, centreOf(box), across, 1);
}

/** A provisional loss becomes a real one. */
export function fadingToLoss(before: Shape[], after: Shape[], time: number): Shape[] {
  const done = progress(time, times.harden, easings.in);
  return done < 1 ? [...before, ...faded(after, done)] : after;
}

/** How far the taken stones have moved away from the rest of the pile, from 0 to 1. */
export const parted = (time: number): number => progress(time, times.part, easings.out);

/** How far the stones of a turn have come from their pile, on which they first rest for a moment. */
export const taken = (time: number): number =>
  progress(time - 0.1 * times.take, 0.9 * times.take, easings.inOut);

/** A card on its way to `seat`. */
export function dealing(card: Shape[], seat: Box, from: Point | undefined, time: number): Shape[] {
  if (time >= times.wait + times.deal) return card;
  const to = centreOf(seat);
  const { x, y } = from ?? to;
  const left = 1 - progress(time - times.wait, times.deal, easings.inOut);
  const grown = scaled(card, to, 1 - (1 - factors.dealScale) * left);
  const opacity = progress(time - times.wait, times.appear);
  return faded(moved(grown, (x - to.x) * left, (y - to.y) * left), opacity);
}
