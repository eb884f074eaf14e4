import { fitted } from "../../drawing/compose.js";
import { widthOf } from "../../drawing/prose.js";
import { bold, fromEnd, fromStart, label, stroke, type Scene } from "../../drawing/scene.js";

const size = 14;
const rowHeight = 28;
const gap = 28;

/**
 * Draws a plain table for exports. Its first row has the headings, and its first column the names.
 */
export function figuresPicture(rows: string[][], room: number): Scene {
  let width = -gap;
  const rightEdges = (rows[0] ?? []).map((_, column) => {
    const widest = Math.max(...rows.map((row) => widthOf(row[column] ?? "", size, true)));
    return (width += widest + gap);
  });
  const shapes = rows.flatMap((row, index) => [
    ...row.map((figure, column) =>
      label(figure, column && (rightEdges[column] ?? 0), (index + 0.5) * rowHeight, size, "text", {
        ...(column === 0 ? fromStart : fromEnd),
        ...(index === 0 && bold),
      }),
    ),
    stroke(["M", 0, (index + 1) * rowHeight, "H", width], "line"),
  ]);
  return fitted({ width: Math.max(width, room), height: rows.length * rowHeight, shapes }, room);
}
