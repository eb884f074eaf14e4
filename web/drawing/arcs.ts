// Draws the arrow from a cell to one that it looks up. The arrow and its label stay in the gaps
// between cells.
import { clamp } from "../model/numbers.js";
import { textWidth } from "./measure.js";
import type { ColourToken } from "./palette.js";
import { bold, label, pathData, rect, stroke, type Box, type Shape } from "./scene.js";

/** The gap above each row of cells, where arcs run. */
export const arcRoom = 22;
/** The gap between two columns. */
export const columnGap = 8;

const cornerRadius = 8;
const labelHeight = 16;

type Point = [x: number, y: number];

/** A path of horizontal and vertical segments, with rounded corners. */
function rounded(points: Point[]): (string | number)[] {
  const towards = ([x, y]: Point, [toX, toY]: Point): Point => {
    const share = Math.min(0.5, cornerRadius / Math.hypot(toX - x, toY - y));
    return [x + (toX - x) * share, y + (toY - y) * share];
  };
  return points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [before ? "L" : "M", ...point];
    return ["L", ...towards(point, before), "Q", ...point, ...towards(point, after)];
  });
}

export interface Arc {
  line: Shape[];
  /** The label, and the room that it takes. */
  tag: Shape[];
  box: Box;
}

/**
 * Arcs from one cell share their first segment, so the label goes next to the arrowhead, unless the
 * arc is `alone`. It stays between 0 and `right`.
 */
export function arc(
  from: Box,
  to: Box,
  words: string,
  token: ColourToken,
  alone: boolean,
  right: number,
): Arc {
  const fromAbove = from.y <= to.y;
  const firstY = from.y - arcRoom / 2;
  // An arc comes down to a cell in its own row or a later one, and up to any other.
  const [tip, lastY] = fromAbove
    ? [to.y, to.y - arcRoom / 2]
    : [to.y + to.height, to.y + to.height + arcRoom / 2];
  const side = from.x > to.x || (from.x === to.x && to.x < to.width) ? 1 : -1;
  const width = textWidth(words, 11, true) + 10;
  // A short vertical arrow has its label beside it. Among others, which that label could be taken
  // for, it bends to the side and carries the label.
  const bend = Math.max(21, Math.min(width / 2 + 14, to.width / 2 - 8));
  const swerve = from.x === to.x && firstY === lastY && !alone ? side * bend : 0;
  const [start, end] = [from.x + from.width / 2 + swerve, to.x + to.width / 2 - swerve];
  const beside = swerve ? end + swerve : end + (side * (to.width + columnGap)) / 2;
  const turns: Point[] =
    firstY === lastY
      ? []
      : [
          [beside, firstY],
          [beside, lastY],
        ];
  const back = fromAbove ? -6 : 6;
  const route = rounded([
    [start, from.y],
    [start, firstY],
    ...turns,
    [end, lastY],
    [end, tip + back / 2],
  ]);
  const head: Shape = {
    tag: "path",
    geometry: { d: pathData(["M", end, tip, "l", -4, back, "h8z"]) },
    fill: token,
  };

  const stretch = Math.abs((firstY === lastY && alone ? (start + end) / 2 : beside) - end);
  const middle = clamp(end + side * Math.max(stretch, width / 2 + 7), width / 2, right - width / 2);
  const box = { x: middle - width / 2, y: lastY - labelHeight / 2, width, height: labelHeight };
  const tag = [
    rect(box, labelHeight / 2, alone ? token : "background", alone ? undefined : token),
    label(words, middle, lastY, 11, alone ? "background" : "muted", bold),
  ];
  return { line: [stroke(route, token, alone ? 2 : 1.25), head], tag, box };
}
