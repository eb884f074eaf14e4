// Stones, drawn one by one while they can be counted, and as a square of the same area after that.
import { range } from "../../model/numbers.js";
import { formatNumber } from "../../model/words.js";
import type { Ink } from "../drawing/palette.js";
import { bold, label, rect, type Scene, type Shape } from "../drawing/scene.js";
import { text } from "./text.js";

const mostStones = 144;
const captionHeight = 22;

/** Rows fill from the bottom, as a heap does. */
function stones(count: number, columns: number, pitch: number, size: number, ink: Ink): Shape[] {
  const left = (size - columns * pitch) / 2;
  return range(0, count - 1).map((index) => ({
    tag: "circle",
    geometry: {
      cx: left + ((index % columns) + 0.5) * pitch,
      cy: size - (Math.floor(index / columns) + 0.5) * pitch,
      r: pitch * 0.42,
    },
    fill: ink,
  }));
}

/** `count` stones in a square of side `size`, at the scale at which `largest` would fill it. */
function heap(count: number, largest: number, size: number, ink: Ink, columns: number): Shape[] {
  const scaleFor = largest > mostStones && count <= mostStones ? mostStones : largest;
  if (scaleFor <= mostStones)
    return stones(count, columns, size / Math.max(4, Math.ceil(Math.sqrt(scaleFor))), size, ink);
  const side = Math.max(12, size * Math.sqrt(count / largest));
  return [rect({ x: (size - side) / 2, y: size - side, width: side, height: side }, 4, ink)];
}

function captioned(shapes: Shape[], caption: string, size: number, ink: Ink): Scene {
  return {
    width: size,
    height: size + captionHeight,
    shapes: [...shapes, label(caption, size / 2, size + captionHeight / 2 + 2, 14, ink, bold)],
  };
}

export function pileScene(count: number, largest: number, size: number): Scene {
  const columns = Math.max(4, Math.ceil(Math.sqrt(Math.min(largest, mostStones))));
  return captioned(
    heap(count, largest, size, "muted", columns),
    size < 100 ? formatNumber(count) : text.stones(count),
    size,
    "text",
  );
}

/** A take that is a square leaves as one. */
export function takeScene(take: number, largest: number, size: number): Scene {
  const side = Math.sqrt(take);
  return captioned(
    heap(take, largest, size, "accent", Math.ceil(side)),
    text.taken(take, side % 1 ? undefined : side),
    size,
    "accent",
  );
}
