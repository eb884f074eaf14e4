// Draws heaps of stones: singly while they can be counted, and otherwise as a block of the same
// area.
import { range } from "../model/numbers.js";
import type { Point } from "./compose.js";
import type { ColourToken } from "./palette.js";
import { pathData, rect, type Scene, type Shape } from "./scene.js";

/** The room for one stone, in pixels. Smaller ones cannot be counted. */
export const pitches = { least: 6.5, most: 19 };
const smallestBlock = 3;

/** Equal ellipses as one path, which a browser styles and paints far sooner than an element each. */
function ellipses(centres: Point[], across: number, down: number): string {
  const half = (to: number): (string | number)[] => ["a", across, down, 0, 0, 0, to, 0];
  const outline = pathData([...half(2 * across), ...half(-2 * across)]);
  return centres.map(({ x, y }) => `${pathData(["M", x - across, y])} ${outline}`).join(" ");
}

function stones(centres: Point[], pitch: number, fill: ColourToken): Shape[] {
  // A whole number of tenths, so that rounding cannot flatten the two halves of a stone.
  const tenths = (share: number): number => Math.round(10 * share * pitch) / 10;
  const d = ellipses(centres, tenths(0.43), tenths(0.43));
  const bodies: Shape = { tag: "path", geometry: { d }, fill };
  if (pitch <= 11) return [bodies];
  const lit = centres.map(({ x, y }) => ({ x: x - pitch * 0.13, y: y - pitch * 0.17 }));
  const geometry = { d: ellipses(lit, tenths(0.13), tenths(0.09)), opacity: 0.45 };
  return [bodies, { tag: "path", geometry, fill: "background" }];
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
  const centres = range(0, count - 1).map((index) => ({
    x: ((index % columns) + 0.5) * pitch,
    y: (Math.floor(index / columns) + 0.5) * pitch,
  }));
  return {
    width: columns * pitch,
    height: Math.ceil(count / (columns || 1)) * pitch,
    shapes: count > 0 ? stones(centres, pitch, token) : [],
  };
}

/** The pitch at which `pile` fits in a box, however it is split into two heaps side by side. */
export function pitchFor(pile: number, width: number, height: number): number {
  const [across, down] = [Math.sqrt(2 * pile), Math.sqrt(pile)];
  const whole = Math.min(pitches.most, width / (across + 1.5), height / Math.ceil(down));
  return whole < pitches.least ? Math.min(whole, width / across, height / down) : whole;
}
