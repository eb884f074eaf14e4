// A GIF, written a picture at a time. Each holds only the pixels that changed.
import { GifWriter } from "omggif";
import { tintPercent } from "../drawing/cell-colours.js";
import { mix } from "../drawing/colour.js";
import type { Colours } from "../drawing/palette.js";
import type { Box } from "../drawing/scene.js";
import type { Encoder } from "./frame-source.js";

/** A GIF counts in hundredths of a second. */
const ticksPerSecond = 25;
const paletteSize = 256;
const transparent = paletteSize - 1;
const keepPicture = 1;

/** The figure's exact colours, and the blends between each pair that anti-aliased edges need. */
function paletteOf(colours: Colours): number[] {
  const flat = [...new Set(Object.values(colours))];
  const blends = flat.flatMap((one, index) =>
    flat
      .slice(0, index)
      .flatMap((other) => [0.25, 0.5, 0.75].map((share) => mix(one, other, share))),
  );
  const tint = mix(colours.background, colours.loss, tintPercent / 100);
  return [...flat, tint, ...blends].map((colour) => parseInt(colour.slice(1), 16));
}

/** Finds the nearest colour to a pixel, which has red in its lowest byte. */
function matcher(palette: number[]): (pixel: number) => number {
  const known = new Map<number, number>();
  return (pixel) => {
    let index = known.get(pixel);
    if (index === undefined) {
      const distances = palette.map((colour) =>
        Math.hypot(
          (colour >> 16) - (pixel & 255),
          ((colour >> 8) & 255) - ((pixel >> 8) & 255),
          (colour & 255) - ((pixel >> 16) & 255),
        ),
      );
      known.set(pixel, (index = distances.indexOf(Math.min(...distances))));
    }
    return index;
  };
}

/** The box around all changed pixels. A GIF frame cannot be empty, so it is at least one pixel. */
function changedBox(before: Uint32Array, now: Uint32Array, width: number): Box {
  let [left, right, first, last] = [width, 0, -1, 0];
  for (let at = 0; at < now.length; at++) {
    if (now[at] === before[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    if (first < 0) first = at;
    last = at;
  }
  if (first < 0) return { x: 0, y: 0, width: 1, height: 1 };
  const [top, bottom] = [Math.floor(first / width), Math.floor(last / width)];
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export const encode: Encoder = async (source) => {
  const { width, height } = source.pen.canvas;
  const colours = paletteOf(source.colours);
  const indexOf = matcher(colours);
  const palette = Array.from({ length: paletteSize }, (_, index) => colours[index] ?? 0);
  // Room for one picture: a pixel takes twelve bits at worst.
  const buffer = new Uint8Array(2 * width * height + 1024);
  const writer = new GifWriter(buffer, width, height, { palette, loop: 0 });
  const chunks: BlobPart[] = [];
  let before = new Uint32Array(width * height);
  for await (const ticks of source.play(ticksPerSecond)) {
    const now = new Uint32Array(source.pen.getImageData(0, 0, width, height).data.buffer);
    const box = changedBox(before, now, width);
    const indices = new Array<number>(box.width * box.height);
    for (let y = 0; y < box.height; y++)
      for (let x = 0; x < box.width; x++) {
        const at = (box.y + y) * width + box.x + x;
        indices[y * box.width + x] = now[at] === before[at] ? transparent : indexOf(now[at] ?? 0);
      }
    const options = { delay: (ticks * 100) / ticksPerSecond, disposal: keepPicture, transparent };
    const length = writer.addFrame(box.x, box.y, box.width, box.height, indices, options);
    chunks.push(buffer.slice(0, length));
    writer.setOutputBufferPosition(0);
    before = now;
  }
  return new Blob([...chunks, buffer.slice(0, writer.end())], { type: "image/gif" });
};
