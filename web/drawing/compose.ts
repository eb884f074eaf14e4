// Arranging shapes for exported pictures, which have no browser to lay them out.
import type { ColourToken } from "./palette.js";
import { rect, type Box, type Scene, type Shape } from "./scene.js";

export const blank: Scene = { width: 0, height: 0, shapes: [] };

/** Written as a matrix, which SVG and `DOMMatrix` read alike. */
function transformed(shapes: Shape[], x: number, y: number, across: number, down: number): Shape[] {
  const matrix = `matrix(${[across, 0, 0, down, x, y].map((value) => +value.toFixed(3)).join()})`;
  return shapes.map((shape) => ({
    ...shape,
    geometry: {
      ...shape.geometry,
      transform: `${matrix} ${String(shape.geometry.transform ?? "")}`.trim(),
    },
  }));
}

export function moved(shapes: Shape[], x: number, y: number, scale = 1): Shape[] {
  return x === 0 && y === 0 && scale === 1 ? shapes : transformed(shapes, x, y, scale, scale);
}

export interface Point {
  x: number;
  y: number;
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** Scales shapes around the point `x`, `y`. */
export function scaled(shapes: Shape[], { x, y }: Point, across: number, down = across): Shape[] {
  return transformed(shapes, x - across * x, y - down * y, across, down);
}

export function faded(shapes: Shape[], opacity: number): Shape[] {
  if (opacity >= 1) return shapes;
  return shapes.map((shape) => ({
    ...shape,
    geometry: { ...shape.geometry, opacity: opacity * Number(shape.geometry.opacity ?? 1) },
  }));
}

/** Places scenes one above the other. */
export function stack(scenes: Scene[], gap = 12): Scene {
  let y = 0;
  const shapes = scenes
    .filter(({ height }) => height > 0)
    .flatMap((scene) => {
      const placed = moved(scene.shapes, 0, y);
      y += scene.height + gap;
      return placed;
    });
  return {
    width: Math.max(0, ...scenes.map(({ width }) => width)),
    height: Math.max(0, y - gap),
    shapes,
  };
}

/** Places scenes side by side, wrapping at `width`. The result is as wide as its longest row. */
export function flow(scenes: Scene[], width: number, gap: number): Scene {
  let [x, y, right, height] = [0, 0, 0, 0];
  const shapes = scenes.flatMap((scene) => {
    if (x > 0 && x + scene.width > width + 0.5) [x, y] = [0, height + gap];
    const placed = moved(scene.shapes, x, y);
    right = Math.max(right, x + scene.width);
    x += scene.width + gap;
    height = Math.max(height, y + scene.height);
    return placed;
  });
  return { width: right, height, shapes };
}

/** A box that is larger by `by` on every side. */
export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** A line along the inside of a box's edge, where CSS draws a border. */
export function border(
  box: Box,
  radius: number,
  token: ColourToken,
  width = 1,
  style: Shape["geometry"] = {},
): Shape {
  return rect(grown(box, -width / 2), radius - width / 2, undefined, token, {
    "stroke-width": width,
    ...style,
  });
}

/** Shrinks a scene that is wider than `width`. */
export function fitted(scene: Scene, width: number): Scene {
  const scale = Math.min(1, width / scene.width);
  return { width, height: scene.height * scale, shapes: moved(scene.shapes, 0, 0, scale) };
}

/** A shaded box around whatever `content` draws in the room inside it. */
export function panel(width: number, content: (room: number) => Scene[]): Scene {
  const padding = 12;
  const inner = stack(content(width - 2 * padding), 6);
  if (inner.height === 0) return blank;
  const size = { width, height: inner.height + 2 * padding };
  const box = rect({ x: 0, y: 0, ...size }, 9, "surface");
  return { ...size, shapes: [box, ...moved(inner.shapes, padding, padding)] };
}
