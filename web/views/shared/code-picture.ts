// Draws the code panel for exports.
import { blank, fitted } from "../../drawing/compose.js";
import { fromStart, label, rect, stroke, type Scene, type Shape } from "../../drawing/scene.js";
import { isTagged, type Line } from "../../model/listing.js";
import type { Listed } from "./code-panel.js";
import type { RenderContext } from "./view-kind.js";

const size = 13;
/** The width of a character in the widest of the monospace fonts. */
const letterWidth = 7.85;
const mono = { ...fromStart, "font-family": "ui-monospace, Menlo, Consolas, monospace" };
const lineHeight = 21;
const padding = 10;
const gutter = 22;
const signs: Partial<Record<string, string>> = { added: "+", removed: "−" };

function lineShapes({ code, tag = "" }: Line, top: number, width: number, lit: boolean): Shape[] {
  const y = top + lineHeight / 2;
  const x = gutter + (code.length - code.trimStart().length) * letterWidth;
  const row = { x: 0, y: top, height: lineHeight };
  const sign = signs[tag];
  return [
    ...(lit ? [rect({ ...row, width }, 0, "win"), rect({ ...row, width: 3 }, 0, "accent")] : []),
    ...(sign ? [label(sign, 8, y, size, "text", mono)] : []),
    tag === "removed"
      ? label(code.trim(), x, y, size, "muted", { ...mono, "text-decoration": "line-through" })
      : label(code.trim(), x, y, size, "text", mono),
  ];
}

/** The line tagged `running` is lit, and so is any that a fix adds. */
export function listingPicture(
  lines: Line[],
  room: number,
  running?: string,
  variables: string[] = [],
): Scene {
  const values = variables.join(",  ");
  const longest = Math.max(values.length, ...lines.map(({ code }) => code.length));
  const width = Math.max(room, gutter + longest * letterWidth + padding);
  const foot = lines.length * lineHeight + 2 * padding;
  const shapes = lines.flatMap((line, row) => {
    const lit = line.tag === "added" || isTagged(line, running);
    return lineShapes(line, padding + row * lineHeight, width, lit);
  });
  if (running !== undefined)
    shapes.push(
      stroke(["M", padding, foot, "H", width - padding], "line"),
      label(values, gutter, foot + 17, size, "muted", mono),
    );
  const height = foot + (running === undefined ? 0 : 36);
  const box = rect({ x: 0, y: 0, width, height }, 12, "surface");
  return fitted({ width, height, shapes: [box, ...shapes] }, room);
}

/** As on screen, only the running line until the panel is opened. */
export function codePicture({ lines, line, variables }: Listed, rendering: RenderContext): Scene {
  const { width, context, unfolded } = rendering;
  if (!context.shows("code") || lines.length === 0) return blank;
  if (unfolded) return listingPicture(lines, width, line, variables);
  const code = lines.find((each) => isTagged(each, line))?.code.trim() ?? "";
  return listingPicture([{ code }], width);
}
