// Draws the code panel for exports.
import { blank, border, fitted } from "../../drawing/compose.js";
import { textWidth } from "../../drawing/measure.js";
import { clipped, wrap } from "../../drawing/prose.js";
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
/** A wide listing shrinks this far. Lines that are still too long are wrapped. */
const smallestScale = 0.8;
const hangingIndent = "    ";
const signs: Partial<Record<string, string>> = { added: "+", removed: "−" };

/** A line, with what the build view marks on it. */
export interface MarkedLine extends Line {
  /** Boxes around the characters from `start` up to `end`. */
  gaps?: { start: number; end: number; empty: boolean }[];
  blamed?: boolean;
}

const widthOf = (code: string): number => textWidth(code, size, false, family);

/** Neither a canvas nor SVG has tab stops. */
const withoutTabs = (code: string): string =>
  code.replace(
    /([^\t]*)\t/g,
    (_, before: string) => before + " ".repeat(tabSize - (before.length % tabSize)),
  );

/** The rows that a line takes. Each has the line's tag, so all of them light up together. */
function rowsOf(line: MarkedLine, room: number): MarkedLine[] {
  const code = withoutTabs(line.code);
  if (widthOf(code) <= room || line.gaps?.length) return [{ ...line, code }];
  // Even a very deep indent must leave room for the code.
  const indent = " ".repeat(Math.min(code.search(/\S|$/), room / widthOf(" ") / 2));
  const rows = wrap(code, (row) => widthOf(indent + hangingIndent + row) <= room);
  return rows.map((row, at) => ({ ...line, code: indent + (at > 0 ? hangingIndent : "") + row }));
}

function gapShapes({ code, gaps = [] }: MarkedLine, top: number): Shape[] {
  return gaps.flatMap(({ start, end, empty }) => {
    const x = gutter + widthOf(code.slice(0, start));
    const box = { x, y: top + 1, width: widthOf(code.slice(start, end)), height: lineHeight - 2 };
    return [
      rect(box, 5, "background"),
      border(box, 5, "accent", 1, empty ? { "stroke-dasharray": "3 2" } : {}),
    ];
  });
}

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

function lineShapes(line: MarkedLine, top: number, width: number, lit: boolean): Shape[] {
  const { code, tag = "", blamed } = line;
  const y = top + lineHeight / 2;
  const row = { x: 0, y: top, height: lineHeight };
  const sign = signs[tag];
  return [
    ...(lit ? [rect({ ...row, width }, 0, "win"), rect({ ...row, width: 3 }, 0, "accent")] : []),
    ...(sign ? [label(sign, 8, y, size, "text", mono)] : []),
    ...(blamed || tag === "removed" ? [rect({ ...row, width: 3 }, 0, "loss-accent")] : []),
    ...gapShapes(line, top),
    codeShape(code, y, tag, lit),
  ];
}

/** A short piece of code in a box, such as a choice for a gap. */
export function codeChip(code: string): Scene {
  const box = { x: 0, y: 0, width: widthOf(code) + 2 * padding, height: lineHeight + 5 };
  const words = label(code, padding, box.height / 2, size, "text", mono);
  return { ...box, shapes: [border(box, 7, "line"), words] };
}

/** The line tagged `running` is lit, and so is any that a fix adds. */
export function listingPicture(
  listing: MarkedLine[],
  room: number,
  running?: string,
  variables: string[] = [],
): Scene {
  const lines = listing.flatMap((line) => rowsOf(line, room / smallestScale - gutter - padding));
  const values = variables.join(",  ");
  const longest = Math.max(widthOf(values), ...lines.map(({ code }) => widthOf(code)));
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
  const code = lines.find((each) => isTagged(each, line))?.code.trim();
  if (!code) return blank;
  return listingPicture(
    [{ code: clipped(code, (start) => gutter + widthOf(start) + padding <= width) }],
    width,
  );
}
