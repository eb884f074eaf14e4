// A picture as plain data. The widget draws it live, and the site writes it to an image file.
import type { ColourToken } from "./palette.js";

export interface Shape {
  tag: "rect" | "circle" | "path" | "text";
  /** SVG attributes: positions, sizes and line styles. */
  geometry: Record<string, string | number>;
  fill?: ColourToken | undefined;
  stroke?: ColourToken | undefined;
  text?: string;
  /** The pieces of `text`, if they differ in colour. Only a file draws these. */
  runs?: { text: string; fill: ColourToken }[];
}

export interface Scene {
  width: number;
  height: number;
  shapes: Shape[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function rect(
  { x, y, width, height }: Box,
  rx: number,
  fill?: ColourToken,
  stroke?: ColourToken,
  style: Shape["geometry"] = {},
): Shape {
  return { tag: "rect", geometry: { x, y, width, height, rx, ...style }, fill, stroke };
}

/** Path commands and their numbers, in one flat list. */
export function pathData(parts: readonly (string | number)[]): string {
  return parts.map((part) => (typeof part === "number" ? +part.toFixed(1) : part)).join(" ");
}

export function stroke(
  parts: readonly (string | number)[],
  token: ColourToken,
  width = 1,
  style: Shape["geometry"] = {},
): Shape {
  return {
    tag: "path",
    geometry: {
      d: pathData(parts),
      "stroke-width": width,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      ...style,
    },
    stroke: token,
  };
}

/** Centred on `x` and `y`, unless `style` has another anchor. */
export function label(
  text: string,
  x: number,
  y: number,
  size: number,
  fill: ColourToken,
  style: Shape["geometry"] = {},
): Shape {
  return {
    tag: "text",
    text,
    fill,
    geometry: { x, y: y + size * 0.36, "font-size": size, "text-anchor": "middle", ...style },
  };
}

export const bold = { "font-weight": 650 };
export const fromStart = { "text-anchor": "start" };
export const fromEnd = { "text-anchor": "end" };
