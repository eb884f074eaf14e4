// Where a figure's parts stand in a file. Each keeps its place through all steps, so nothing jumps.
import { flow, moved, stack } from "../../drawing/compose.js";
import { atRest } from "../../drawing/motion.js";
import type { Scene } from "../../drawing/scene.js";
import { mainParts, sideParts } from "../../views/pictures.js";
import type { RenderContext, Figure, Frame } from "../../views/shared/view-kind.js";
import { imageWidth } from "./limits.js";

export type Size = "article" | "slide";

export interface Arrangement {
  size: Size;
  /** Whether the code panel is open. */
  unfolded: boolean;
}

export type Drawing = (frame: Frame, time?: number) => Scene;

const margin = 20;
const sideWidth = 440;
const slide = { width: 1920, height: 1080 };

function column(
  partsOf: (frame: Frame, rendering: RenderContext) => Scene[],
  frames: Frame[],
  rendering: RenderContext,
): Drawing {
  const heights: number[] = [];
  for (const frame of frames)
    for (const [index, { height }] of partsOf(frame, rendering).entries())
      heights[index] = Math.max(heights[index] ?? 0, height);
  return (frame, time = atRest) => {
    const parts = partsOf(frame, { ...rendering, time });
    const scene = stack(parts.map((part, index) => ({ ...part, height: heights[index] ?? 0 })));
    return { ...scene, width: rendering.width };
  };
}

const scaleOnSlide = ({ width, height }: Scene): number =>
  Math.min(slide.width / (width + 2 * margin), slide.height / (height + 2 * margin));

function centred(scene: Scene, size: typeof slide, scale: number): Scene {
  const [x, y] = [size.width - scene.width * scale, size.height - scene.height * scale];
  return { ...size, shapes: moved(scene.shapes, x / 2, y / 2, scale) };
}

/** Draws any of `frames`, all at one size. */
export function layOut(figure: Figure, frames: Frame[], { size, unfolded }: Arrangement): Drawing {
  const rendering = { ...figure, unfolded, width: imageWidth, time: atRest };
  const main = column(mainParts, frames, rendering);
  const below = column(sideParts, frames, rendering);
  const upright: Drawing = (frame, time) => stack([main(frame, time), below(frame)]);
  if (size === "article")
    return (frame, time) => {
      const scene = upright(frame, time);
      const height = Math.ceil(scene.height) + 2 * margin;
      return centred(scene, { width: imageWidth + 2 * margin, height }, 1);
    };

  const beside = column(sideParts, frames, { ...rendering, width: sideWidth });
  const wide: Drawing = (frame, time) => flow([main(frame, time), beside(frame)], Infinity, 28);
  // Choose the arrangement that gives the larger text.
  const [sample = figure.current] = frames;
  const best = scaleOnSlide(wide(sample)) > scaleOnSlide(upright(sample)) ? wide : upright;
  return (frame, time) => {
    const scene = best(frame, time);
    return centred(scene, slide, scaleOnSlide(scene));
  };
}
