// The map. Where rows are thinner than a mark, a mark stands for several and is shaded by their count.
import { roundGap } from "../../drawing/chart.js";
import { fromEnd, label, pathData, rect, type Scene, type Shape } from "../../drawing/scene.js";
import { range } from "../../model/numbers.js";
import { formatCompact } from "../../text/counts.js";
import type { PatternFrame } from "./frame.js";
import { pileAt, type Viewport } from "./map-viewport.js";
import { lowerBound } from "./statistics.js";

/** The room for the axes' labels. */
export const mapMargin = { left: 46, top: 18 };
export const mapHeight = 300;
const thinnestMark = 3;
const shades = 5;

/** How many rows one mark stands for. */
function rowsPerMark({ rowHeight }: Viewport): number {
  return Math.ceil(thinnestMark / rowHeight);
}

/** A mark may stand for many piles. A tap on one means a losing pile among them. */
export function pileMeant(
  { losing, viewport }: PatternFrame,
  x: number,
  y: number,
): number | undefined {
  const { n, rowWidth } = viewport.size;
  const pile = pileAt(viewport, x, y);
  const span = rowsPerMark(viewport) * rowWidth;
  const start = pile - (pile % span);
  const band = losing.subarray(lowerBound(losing, start), lowerBound(losing, start + span));
  const meant = band.find((other) => other % rowWidth === pile % rowWidth) ?? pile;
  return x >= 0 && y >= 0 && meant <= n ? meant : undefined;
}

function marks({ losing, viewport }: PatternFrame): Shape[] {
  const { rowHeight, cellWidth, top, left, size } = viewport;
  const { rowWidth } = size;
  const rows = rowsPerMark(viewport);
  const firstBand = Math.floor(top / rows);
  const bands = Math.ceil(size.height / (rows * rowHeight)) + 1;
  const counts = new Uint32Array(bands * rowWidth);
  for (const band of range(0, bands - 1)) {
    const start = (firstBand + band) * rows * rowWidth;
    const end = lowerBound(losing, start + rows * rowWidth);
    // Counting a sample of a crowded band keeps dragging smooth with millions of piles.
    const from = lowerBound(losing, start);
    const stride = 1 + 2 * Math.floor((end - from) / 8000);
    for (let index = from; index < end; index += stride) {
      const mark = band * rowWidth + ((losing[index] ?? 0) % rowWidth);
      counts[mark] = (counts[mark] ?? 0) + stride;
    }
  }
  const most = counts.reduce((a, b) => Math.max(a, b), 1);
  const gap = Math.min(cellWidth, rowHeight) > 7 ? 1 : 0;
  const paths = range(1, shades).map((): (string | number)[] => []);
  counts.forEach((count, mark) => {
    if (count === 0) return;
    const x = ((mark % rowWidth) - left) * cellWidth;
    const y = ((firstBand + Math.floor(mark / rowWidth)) * rows - top) * rowHeight;
    const [x0, x1] = [Math.max(0, x + gap), Math.min(size.width, x + cellWidth)];
    const [y0, y1] = [Math.max(0, y + gap), Math.min(size.height, y + rows * rowHeight)];
    if (x1 > x0 && y1 > y0)
      paths[Math.ceil(Math.sqrt(count / most) * shades) - 1]?.push(
        "M",
        mapMargin.left + x0,
        mapMargin.top + y0,
        "H",
        mapMargin.left + x1,
        "V",
        mapMargin.top + y1,
        "H",
        mapMargin.left + x0,
        "z",
      );
  });
  return paths.map((parts, shade) => ({
    tag: "path",
    geometry: { d: pathData(parts), opacity: (shade + 1) / shades },
    fill: "loss-accent",
  }));
}

function axes({ size, top, left, rows, rowHeight, cellWidth }: Viewport): Shape[] {
  const columnGap = roundGap((gap) => gap * cellWidth > 24) ?? 100;
  const rowGap = Math.ceil(48 / rowHeight);
  const columns = range(
    Math.ceil(left / columnGap),
    Math.floor((left + size.width / cellWidth - 0.6) / columnGap),
  ).map((index) => index * columnGap);
  const labelled = range(
    Math.ceil(top / rowGap),
    Math.floor(Math.min(rows - 1, top + (size.height - 8) / rowHeight - 0.5) / rowGap),
  ).map((index) => index * rowGap);
  return [
    ...columns.map((column) =>
      label(String(column), mapMargin.left + (column - left + 0.5) * cellWidth, 8, 11, "muted"),
    ),
    ...labelled.map((row) => {
      const pile = row * size.rowWidth;
      return label(
        pile < 1e5 ? String(pile) : formatCompact(pile),
        mapMargin.left - 5,
        mapMargin.top + (row - top + 0.5) * rowHeight,
        11,
        "muted",
        fromEnd,
      );
    }),
  ];
}

export function mapScene(frame: PatternFrame): Scene {
  const { viewport, chosen } = frame;
  const { size, rows, rowHeight, cellWidth, top, left } = viewport;
  const height = Math.min(size.height, rows * rowHeight);
  const shapes = [
    rect({ x: mapMargin.left, y: mapMargin.top, width: size.width, height }, 0, "win"),
    ...marks(frame),
    ...axes(viewport),
  ];
  if (chosen !== null) {
    const x = ((chosen % size.rowWidth) - left + 0.5) * cellWidth;
    const y = (Math.floor(chosen / size.rowWidth) - top + 0.5) * rowHeight;
    const geometry = {
      cx: mapMargin.left + x,
      cy: mapMargin.top + y,
      r: Math.max(7, rowHeight * 0.4),
      "stroke-width": 2.5,
    };
    if (x >= 0 && x <= size.width && y >= 0 && y <= height)
      shapes.push({ tag: "circle", geometry, stroke: "text" });
  }
  return { width: mapMargin.left + size.width, height: mapMargin.top + height + 4, shapes };
}
