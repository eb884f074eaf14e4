import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import { px } from "./px.js";
import type { Scene, Shape } from "./scene.js";
import { shapeMarkup } from "./svg-markup.js";

function toNode({ tag, geometry, fill, stroke, text }: Shape): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(geometry)) node.setAttribute(name, String(value));
  node.style.fill = fill ? `var(--${fill})` : "none";
  if (stroke) node.style.stroke = `var(--${stroke})`;
  node.textContent = text ?? "";
  return node;
}

function content(shapes: Shape[]): unknown {
  if (import.meta.env.SSR)
    return unsafeSVG(
      shapes.map((shape) => shapeMarkup(shape, (token) => `var(--${token})`)).join(""),
    );
  return guard([JSON.stringify(shapes)], () => shapes.map(toNode));
}

/**
 * Renders a scene as inline SVG. Without a description it counts as decoration, and screen readers
 * skip it.
 */
export function draw(
  { width, height, shapes }: Scene,
  description?: string,
  scale = 1,
): TemplateResult {
  return html`<svg
    width=${width * scale}
    height=${height * scale}
    ${px({ width: width * scale, height: height * scale })}
    viewBox="0 0 ${width} ${height}"
    role=${description ? "img" : nothing}
    aria-label=${description ?? nothing}
    aria-hidden=${description ? nothing : "true"}
  >
    ${content(shapes)}
  </svg>`;
}
