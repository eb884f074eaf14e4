// Any view's frame as one picture. A new view must be added here, or this will not compile.
import { bold, fromEnd, fromStart, label, rect, type Scene } from "../../widget/drawing/scene.js";
import type { Frame } from "../../widget/frame.js";
import type { Line } from "../../widget/listings/listing.js";
import { countScene } from "../../widget/pattern/charts.js";
import { mapScene } from "../../widget/pattern/map-scene.js";
import { pileScene, takeScene } from "../../widget/play/scenes.js";
import { growthScene, treeLegend, treeScene } from "../../widget/tree/scenes.js";
import { text as treeText } from "../../widget/tree/text.js";
import { fitted, flow, moved, paragraph, stack } from "./compose.js";
import { stripPicture, tablePicture } from "./table-picture.js";

const margin = 20;

function listingPicture(lines: Line[], width: number): Scene {
  if (lines.length === 0) return stack([]);
  const style = {
    ...fromStart,
    "font-family": "ui-monospace, Menlo, Consolas, monospace",
  };
  const shapes = lines.flatMap(({ code, tag }, row) => {
    const sign = tag === "added" ? "+" : tag === "removed" ? "−" : " ";
    const y = 18 + row * 20;
    const indent = code.length - code.trimStart().length;
    const struck = tag === "removed" && { "text-decoration": "line-through" };
    const words = [
      label(sign, 8, y, 13, "text", style),
      label(code.trim(), 24 + indent * 7.8, y, 13, struck ? "muted" : "text", {
        ...style,
        ...struck,
      }),
    ];
    return tag === "added"
      ? [
          rect(
            { x: 2, y: 8 + row * 20, width: width - 4, height: 20 },
            4,
            "background",
            "loss-accent",
          ),
          ...words,
        ]
      : words;
  });
  const height = lines.length * 20 + 16;
  return { width, height, shapes: [rect({ x: 0, y: 0, width, height }, 9, "surface"), ...shapes] };
}

function figuresPicture(rows: string[][], width: number): Scene {
  const shapes = rows.flatMap((row, y) =>
    row.map((figure, x) =>
      label(figure, 70 + x * 170, 12 + y * 24, 14, "text", { ...fromEnd, ...(y === 0 && bold) }),
    ),
  );
  return { width, height: rows.length * 24, shapes };
}

function choicePicture(name: string): Scene {
  const box = { x: 1, y: 1, width: Math.max(96, name.length * 10 + 24), height: 42 };
  return {
    width: box.width + 2,
    height: 44,
    shapes: [rect(box, 9, undefined, "accent"), label(name, box.width / 2, 22, 16, "text", bold)],
  };
}

function body(frame: Frame, width: number): Scene[] {
  switch (frame.view) {
    case "table":
      return [tablePicture(frame, width)];
    case "tree":
      return frame.calls.length > 0
        ? [fitted(treeScene(frame, width), width), treeLegend(frame)]
        : [
            paragraph(treeText.measures[frame.growth.measure], width, 14, "muted"),
            growthScene(frame.growth, width),
          ];
    case "play": {
      const { position, largest, lastTake, nim } = frame;
      const size = nim ? 110 : 180;
      const heaps = [
        ...position.map((count) => pileScene(count, largest, size)),
        ...(lastTake ? [takeScene(lastTake, largest, size)] : []),
      ];
      return [flow(heaps, width, 20), paragraph(nim?.sentence ?? "", width)];
    }
    case "quiz":
      return [
        stripPicture(frame.cells, width),
        frame.table
          ? tablePicture(frame.table, width)
          : flow(frame.choices.map(choicePicture), width, 8),
      ];
    case "mistakes":
      return [
        paragraph(frame.why, width),
        listingPicture(frame.lines, width),
        ...frame.tables.map(({ name, cells }) =>
          stack([paragraph(name, width, 14, "muted"), stripPicture(cells, width)], 4),
        ),
        figuresPicture(frame.figures, width),
      ];
    case "pattern":
      return [mapScene(frame), countScene(frame.survey, width)];
  }
}

export function picture(frame: Frame, width: number): Scene {
  const { shapes, height } = stack([
    paragraph(frame.title, width, 18, "text", true),
    ...body(frame, width),
    paragraph(frame.narration, width),
  ]);
  return {
    width: width + 2 * margin,
    height: Math.ceil(height) + 2 * margin,
    shapes: moved(shapes, margin, margin),
  };
}
