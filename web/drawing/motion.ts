// The widget's CSS animations, computed for exported video. The timings are those of stage.css and
// table.css. `time` is in seconds since the step began, at a speed of 1.
import { clamp } from "../model/numbers.js";
import { centreOf, faded, moved, scaled, type Point } from "./compose.js";
import type { Box, Shape } from "./scene.js";

/** Nothing moves from this time on. */
export const atRest = 0.7;

const share = (time: number, seconds: number): number => clamp(time / seconds, 0, 1);
const easeInOut = (done: number): number => done * done * (3 - 2 * done);

/** A card flips from a provisional loss to a win. It changes face when it is edge on. */
export function flipping(back: Shape[], front: Shape[], box: Box, time: number): Shape[] {
  if (time >= atRest) return front;
  const turn = Math.cos(Math.PI * easeInOut(share(time, atRest)));
  return scaled(turn > 0 ? back : front, centreOf(box), Math.abs(turn), 1);
}

/** A provisional loss becomes a real one. */
export function fadingToLoss(before: Shape[], after: Shape[], time: number): Shape[] {
  const done = share(time, 0.5) ** 2;
  return done < 1 ? [...before, ...faded(after, done)] : after;
}

/** How far the taken stones have moved away from the rest of the pile, from 0 to 1. */
export const parted = (time: number): number => 1 - (1 - share(time, 0.35)) ** 2;

/** A card on its way to `seat`. */
export function dealing(card: Shape[], seat: Box, from: Point | undefined, time: number): Shape[] {
  const done = share(time - 0.15, 0.5);
  if (done === 1) return card;
  const to = centreOf(seat);
  const { x, y } = from ?? to;
  const left = 1 - easeInOut(done);
  const grown = scaled(card, to, 1 - 0.3 * left);
  return faded(moved(grown, (x - to.x) * left, (y - to.y) * left), done * 5);
}
