// Where a figure's parts stand in a file. Each keeps its place through all steps, so nothing jumps.
import { flow, moved, stack } from "../drawing/compose.js";
import { atRest } from "../drawing/motion.js";
import type { Scene } from "../drawing/scene.js";
import { range } from "../model/numbers.js";
import { mainParts, sideParts } from "../views/pictures.js";
import type { RenderContext, Figure, Frame } from "../views/shared/view-kind.js";
import { imageWidth } from "./limits.js";

export type Size = "article" | "slide";

export interface Arrangement {
  size: Size;
  /** Whether the code panel is open. */
  unfolded: boolean;
}

export type Drawing = (frame: Frame, time?: number) => Scene;

const margin = 20;
const columnGap = 28;
/** The width of a second column that holds only code, charts and small print. */
const sideWidth = 440;
const slide = { width: 1920, height: 1080 };
/** A tall figure is laid out wider, which also makes it shorter. */
const slideWidths = [imageWidth, 720, 800, 880, 960];
/** A layout that fills more of the slide may have type that is this much of the largest. */
const leastScale = 0.85;
/** A column shorter than this share of its neighbour would be mostly empty. */
const leastBalance = 0.4;

type PartsOf = (frame: Frame, rendering: RenderContext) => Scene[];

const allParts: PartsOf = (frame, rendering) => [
  ...mainParts(frame, rendering),
  ...sideParts(frame, rendering),
];

/** The parts, each as tall as it is in any of `frames`. */
function steadyParts(
  partsOf: PartsOf,
  frames: Frame[],
  rendering: RenderContext,
): (frame: Frame, time: number) => Scene[] {
  const heights: number[] = [];
  for (const frame of frames)
    for (const [index, { height }] of partsOf(frame, rendering).entries())
      heights[index] = Math.max(heights[index] ?? 0, height);
  return (frame, time) =>
    partsOf(frame, { ...rendering, time }).map((part, index) => ({
      ...part,
      width: rendering.width,
      height: heights[index] ?? 0,
    }));
}

const scaleOnSlide = ({ width, height }: Scene): number =>
  Math.min(slide.width / (width + 2 * margin), slide.height / (height + 2 * margin));

function centred(scene: Scene, size: typeof slide, scale: number): Scene {
  const [x, y] = [size.width - scene.width * scale, size.height - scene.height * scale];
  return { ...size, shapes: moved(scene.shapes, x / 2, y / 2, scale) };
}

/** One way to set a figure on a slide, and how large and how full that comes out. */
interface Candidate {
  columns: (frame: Frame, time: number) => Scene[];
  scale: number;
  area: number;
}

const sideBySide = (columns: Scene[]): Scene => flow(columns, Infinity, columnGap);

/** One column, and each way to break it into two of which neither is mostly empty. */
function candidatesFor(frames: Frame[], rendering: RenderContext): Candidate[] {
  const [sample = rendering.current] = frames;
  const parts = steadyParts(allParts, frames, rendering);
  const narrow = steadyParts(sideParts, frames, { ...rendering, width: sideWidth });
  const count = parts(sample, atRest).length;
  const firstSide = count - narrow(sample, atRest).length;
  const brokenAt =
    (at: number): Candidate["columns"] =>
    (frame, time) => {
      const all = parts(frame, time);
      const rest = at < firstSide ? all.slice(at) : narrow(frame, time).slice(at - firstSide);
      return at < count ? [stack(all.slice(0, at)), stack(rest)] : [stack(all)];
    };
  return range(1, count)
    .reverse()
    .map(brokenAt)
    .flatMap((columns) => {
      const drawn = columns(sample, atRest);
      const heights = drawn.map(({ height }) => height);
      if (Math.min(...heights) < leastBalance * Math.max(...heights)) return [];
      const scale = scaleOnSlide(sideBySide(drawn));
      const area = drawn.reduce((sum, { width, height }) => sum + width * height, 0) * scale ** 2;
      return { columns, scale, area };
    });
}

/** The fullest, among those whose type is nearly the largest. */
function best<Choice extends Candidate>(candidates: Choice[]): Choice {
  const largest = Math.max(...candidates.map(({ scale }) => scale));
  return candidates
    .filter(({ scale }) => scale >= leastScale * largest)
    .reduce((fullest, next) => (next.area > fullest.area ? next : fullest));
}

function renderingOf(figure: Figure, unfolded: boolean): RenderContext {
  return { ...figure, unfolded, width: figure.context.width, time: atRest };
}

/** The width to make a figure's frames at. `figureAt` gives the figure at any width. */
export function widthFor(
  figureAt: (width: number) => Figure,
  { size, unfolded }: Arrangement,
): number {
  if (size === "article") return imageWidth;
  const candidates = slideWidths.flatMap((width) => {
    const figure = figureAt(width);
    return candidatesFor([figure.current], renderingOf(figure, unfolded)).map((candidate) => ({
      ...candidate,
      width,
    }));
  });
  return best(candidates).width;
}

/** Draws any of `frames`, all at one size. */
export function layOut(figure: Figure, frames: Frame[], { size, unfolded }: Arrangement): Drawing {
  const rendering = renderingOf(figure, unfolded);
  if (size === "article") {
    const parts = steadyParts(allParts, frames, rendering);
    return (frame, time = atRest) => {
      const scene = stack(parts(frame, time));
      const height = Math.ceil(scene.height) + 2 * margin;
      return centred(scene, { width: rendering.width + 2 * margin, height }, 1);
    };
  }
  const { columns, scale } = best(candidatesFor(frames, rendering));
  return (frame, time = atRest) => centred(sideBySide(columns(frame, time)), slide, scale);
}
