// Shapes as SVG text, for files and for the build, which have no DOM.
import { escapeMarkup } from "./escape.js";
import type { ColourToken } from "./palette.js";
import type { Shape } from "./scene.js";

export function svgElement(tag: string, attributes: Shape["geometry"], content: string): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) =>
      ` ${name}="${escapeMarkup(String(typeof value === "number" ? +value.toFixed(2) : value))}"`,
  );
  return `<${tag}${pairs.join("")}>${content}</${tag}>`;
}

export function shapeMarkup(
  { tag, geometry, fill, stroke, text = "", runs }: Shape,
  colour: (token: ColourToken) => string,
): string {
  const paint = { fill: fill ? colour(fill) : "none", stroke: stroke ? colour(stroke) : "none" };
  const spans = runs?.map((run) =>
    svgElement("tspan", { fill: colour(run.fill) }, escapeMarkup(run.text)),
  );
  return svgElement(tag, { ...geometry, ...paint }, spans?.join("") ?? escapeMarkup(text));
}
