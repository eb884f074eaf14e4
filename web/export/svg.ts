import { escapeMarkup } from "../drawing/escape.js";
import { fontFamily } from "../drawing/measure.js";
import type { ColourToken, Colours } from "../drawing/palette.js";
import type { Scene } from "../drawing/scene.js";
import { shapeMarkup, svgElement } from "../drawing/svg-markup.js";

export function toSvg(
  { width, height, shapes }: Scene,
  colours: Colours,
  description: string,
  lang: string,
): string {
  const colour = (token: ColourToken): string => colours[token];
  const content = [
    svgElement("title", {}, escapeMarkup(description)),
    svgElement("rect", { width, height, fill: colour("background") }, ""),
    ...shapes.map((shape) => shapeMarkup(shape, colour)),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: [0, 0, width, height].join(" "),
    role: "img",
    lang,
    // Tables and code always run left to right. Prose sets its own direction.
    direction: "ltr",
    "font-family": fontFamily,
    // Otherwise a browser rounds the width of some letters, and a line drifts from where it was measured.
    "text-rendering": "geometricPrecision",
  };
  return svgElement("svg", root, content.join("\n"));
}
