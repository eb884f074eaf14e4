// Draws heaps of stones: singly while they can be counted, and otherwise as a block of the same
// area.
import { range } from "../model/numbers.js";
import type { ColourToken } from "./palette.js";
import { rect, type Scene, type Shape } from "./scene.js";

/** The room for one stone, in pixels. Smaller ones cannot be counted. */
export const pitches = { least: 6.5, most: 19 };
const smallestBlock = 3;

function stone(cx: number, cy: number, pitch: number, fill: ColourToken): Shape[] {
  const body: Shape = { tag: "circle", geometry: { cx, cy, r: pitch * 0.43 }, fill };
  const [x, y, width] = [cx - pitch * 0.26, cy - pitch * 0.26, pitch * 0.26];
  const gleam = rect({ x, y, width, height: width * 0.7 }, width, "background", undefined, {
    opacity: 0.45,
  });
  return pitch > 11 ? [body, gleam] : [body];
}

/**
 * A heap that is as square as `count` allows. Heaps with the same `pitch` are to the same scale.
 */
export function heap(count: number, pitch: number, token: ColourToken): Scene {
  if (pitch < pitches.least) {
    const side = count && Math.max(smallestBlock, pitch * Math.sqrt(count));
    const size = { width: side, height: side };
    return { ...size, shapes: [rect({ x: 0, y: 0, ...size }, Math.min(3, side / 4), token)] };
  }
  const columns = Math.ceil(Math.sqrt(count));
  return {
    width: columns * pitch,
    height: Math.ceil(count / (columns || 1)) * pitch,
    shapes: range(0, count - 1).flatMap((index) =>
      stone(
        ((index % columns) + 0.5) * pitch,
        (Math.floor(index / columns) + 0.5) * pitch,
        pitch,
        token,
      ),
    ),
  };
}

/** The pitch at which `pile` fits in a box, however it is split into two heaps side by side. */
export function pitchFor(pile: number, width: number, height: number): number {
  const [across, down] = [Math.sqrt(2 * pile), Math.sqrt(pile)];
  const whole = Math.min(pitches.most, width / (across + 1.5), height / Math.ceil(down));
  return whole < pitches.least ? Math.min(whole, width / across, height / down) : whole;
}
