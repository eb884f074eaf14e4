// Which part of the map of piles is in view. Pile p lies in row ⌊p / rowWidth⌋, column p mod rowWidth.
import { clamp } from "../../model/numbers.js";
import type { Settings } from "../../model/settings.js";

export const largestCell = 36;

export interface MapSize {
  n: number;
  rowWidth: number;
  /** In pixels. */
  width: number;
  height: number;
  /** Whether rows fill the height, as columns always fill the width. */
  stretchesRows?: boolean;
}

export interface Viewport {
  size: MapSize;
  rows: number;
  /** 1 shows every row. */
  zoom: number;
  mostZoom: number;
  rowHeight: number;
  cellWidth: number;
  /** The row and the column at the top left corner, with their fractions. */
  top: number;
  left: number;
}

export function viewportOf(size: MapSize, wantedZoom = 1, top = 0, left = 0): Viewport {
  const { n, rowWidth, width, height } = size;
  const rows = Math.floor(n / rowWidth) + 1;
  const fitted = Math.min(largestCell, height / rows, width / rowWidth);
  const mostZoom = largestCell / fitted;
  const zoom = clamp(wantedZoom, 1, mostZoom);
  const rowHeight = Math.max(size.stretchesRows ? height / rows : 0, fitted * zoom);
  // Columns fill the width until cells are square, and then grow with the rows.
  const cellWidth = Math.max(width / rowWidth, fitted * zoom);
  return {
    size,
    rows,
    zoom,
    mostZoom,
    rowHeight,
    cellWidth,
    top: clamp(top, 0, Math.max(0, rows - height / rowHeight)),
    left: clamp(left, 0, rowWidth - width / cellWidth),
  };
}

type Place = Pick<Settings, "zoom" | "pan">;

export function viewportAt(size: MapSize, { zoom, pan }: Place): Viewport {
  const [pile = 0, left] = pan?.split(",").map(Number) ?? [];
  return viewportOf(size, zoom, pile / size.rowWidth, left);
}

/**
 * The zoom and pan, rounded to within a pixel to keep links short. The zoom rounds up, so that it
 * can reach its maximum.
 */
export function placeOf({ size, zoom, top, left }: Viewport): Place {
  const pan = [top * size.rowWidth, left].map((value) => +value.toFixed(2)).join();
  return { zoom: Math.ceil(zoom * 1000 - 1e-6) / 1000, pan: pan === "0,0" ? null : pan };
}

/** Drags the map by so many pixels. */
export function panned(from: Viewport, x: number, y: number): Viewport {
  const { size, zoom, top, left, rowHeight, cellWidth } = from;
  return viewportOf(size, zoom, top - y / rowHeight, left - x / cellWidth);
}

/** Zooms around the point `x`, `y`. */
export function zoomed(from: Viewport, factor: number, x: number, y: number): Viewport {
  const { zoom, rowHeight, cellWidth } = viewportOf(from.size, from.zoom * factor);
  return viewportOf(
    from.size,
    zoom,
    from.top + y / from.rowHeight - y / rowHeight,
    from.left + x / from.cellWidth - x / cellWidth,
  );
}

/** May lie outside 0..n. */
export function pileAt(viewport: Viewport, x: number, y: number): number {
  const { size, top, left, rowHeight, cellWidth } = viewport;
  const column = clamp(Math.floor(left + x / cellWidth), 0, size.rowWidth - 1);
  return Math.floor(top + y / rowHeight) * size.rowWidth + column;
}

/** The first and the last pile of the rows in view. */
export function pilesInView({ size, top, rowHeight }: Viewport): [number, number] {
  const { n, rowWidth, height } = size;
  return [
    Math.floor(top) * rowWidth,
    Math.min(n, Math.ceil(top + height / rowHeight) * rowWidth - 1),
  ];
}
