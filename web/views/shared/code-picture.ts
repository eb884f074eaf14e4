// Draws the code panel for exports.
import { blank, fitted } from "../../drawing/compose.js";
import { textWidth } from "../../drawing/measure.js";
import { clipped } from "../../drawing/prose.js";
import { fromStart, label, rect, stroke, type Scene, type Shape } from "../../drawing/scene.js";
import { isTagged, type Line } from "../../model/listing.js";
import { splitAtKeywords, withOwnListing, type Listed } from "./code-panel.js";
import type { RenderContext } from "./view-kind.js";

const size = 13;
const family = "ui-monospace, Menlo, Consolas, monospace";
const mono = { ...fromStart, "font-family": family, "xml:space": "preserve" };
const tabSize = 8;
const lineHeight = 21;
const padding = 10;
const gutter = 22;
const signs: Partial<Record<string, string>> = { added: "+", removed: "−" };

const widthOf = (code: string): number => textWidth(code, size, false, family);

/** Neither a canvas nor SVG has tab stops. */
const withoutTabs = (code: string): string =>
  code.replace(
    /([^\t]*)\t/g,
    (_, before: string) => before + " ".repeat(tabSize - (before.length % tabSize)),
  );

/** Keywords have a colour of their own, except in a line that has one. */
function codeShape(code: string, y: number, tag: string, lit: boolean): Shape {
  const words = code.trim();
  const x = gutter + widthOf(code.slice(0, code.search(/\S|$/)));
  if (tag === "removed")
    return label(words, x, y, size, "muted", { ...mono, "text-decoration": "line-through" });
  if (lit) return label(words, x, y, size, "win-text", mono);
  const runs = splitAtKeywords(words).map(
    (text, index) => ({ text, fill: index % 2 ? "link" : "text" }) as const,
  );
  return { ...label(words, x, y, size, "text", mono), runs: runs.filter(({ text }) => text) };
}

function lineShapes({ code, tag = "" }: Line, top: number, width: number, lit: boolean): Shape[] {
  const y = top + lineHeight / 2;
  const row = { x: 0, y: top, height: lineHeight };
  const sign = signs[tag];
  return [
    ...(lit ? [rect({ ...row, width }, 0, "win"), rect({ ...row, width: 3 }, 0, "accent")] : []),
    ...(sign ? [label(sign, 8, y, size, "text", mono)] : []),
    codeShape(withoutTabs(code), y, tag, lit),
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
  const longest = Math.max(widthOf(values), ...lines.map(({ code }) => widthOf(withoutTabs(code))));
  const width = Math.max(room, gutter + longest + padding);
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
export function codePicture(ours: Listed, rendering: RenderContext): Scene {
  const { width, context, unfolded } = rendering;
  const { lines, line, variables } = withOwnListing(ours, context);
  if (!context.shows("code") || lines.length === 0) return blank;
  if (unfolded) return listingPicture(lines, width, line, variables);
  const code = lines.find((each) => isTagged(each, line))?.code.trim() ?? "";
  return listingPicture(
    [{ code: clipped(code, (start) => gutter + widthOf(start) + padding <= width) }],
    width,
  );
}
