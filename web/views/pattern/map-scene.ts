// The map. Where rows are thinner than a mark, a mark stands for several and is shaded by their share.
import { roundGap } from "../../drawing/chart.js";
import { fromEnd, label, pathData, rect, type Scene, type Shape } from "../../drawing/scene.js";
import { clamp, range } from "../../model/numbers.js";
import { formatCompact } from "../../text/counts.js";
import type { PatternFrame } from "./frame.js";
import { pileAt, type Viewport } from "./map-viewport.js";
import { columnShares } from "./shading.js";
import { lowerBound } from "./statistics.js";

/** The room for the axes' labels. */
export const mapMargin = { left: 46, top: 18 };
export const mapHeight = 300;
const thinnestMark = 3;
const shades = 20;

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

function marks({ losing, fullShare, viewport }: PatternFrame, height: number): Shape[] {
  const { rowHeight, cellWidth, top, left, size } = viewport;
  const { n, rowWidth } = size;
  const rows = rowsPerMark(viewport);
  const span = rows * rowWidth;
  const gap = Math.min(cellWidth, rowHeight) > 7 ? 1 : 0;
  const paths = range(1, shades).map((): (string | number)[] => []);
  for (const band of range(Math.floor(top / rows), Math.floor((top + height / rowHeight) / rows))) {
    const shares = columnShares(losing, rowWidth, band * span, Math.min(n, (band + 1) * span - 1));
    const y = (band * rows - top) * rowHeight;
    const y0 = mapMargin.top + Math.max(0, y + gap);
    const y1 = mapMargin.top + Math.min(height, y + rows * rowHeight);
    for (const [column, share] of shares.entries()) {
      const x = (column - left) * cellWidth;
      const x0 = mapMargin.left + Math.max(0, x + gap);
      const x1 = mapMargin.left + Math.min(size.width, x + cellWidth);
      const shade = clamp(Math.round((shades * share) / fullShare), 1, shades);
      if (share > 0 && x1 > x0 && y1 > y0)
        paths[shade - 1]?.push("M", x0, y0, "H", x1, "V", y1, "H", x0, "z");
    }
  }
  return paths.flatMap((parts, shade): Shape[] => {
    const geometry = { d: pathData(parts), opacity: (shade + 1) / shades };
    return parts.length > 0 ? [{ tag: "path", geometry, fill: "loss-accent" }] : [];
  });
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
    ...marks(frame, height),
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
