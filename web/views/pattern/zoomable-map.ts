// The markup that every map has: the area that takes gestures, and the buttons that zoom.
import { html, type TemplateResult } from "lit-html";
import { zoomAtCentre } from "./gestures.js";
import type { Viewport } from "./map-viewport.js";
import { text } from "./pattern.en.js";

export const zoomableMap = (
  name: string,
  { zoom }: Viewport,
  on: (event: Event) => void,
  picture: unknown,
): TemplateResult =>
  html`<div
    class="map ${zoom > 1 ? "zoomed" : ""}"
    tabindex="0"
    role="application"
    aria-label=${name}
    @pointerdown=${on}
    @pointermove=${on}
    @pointerup=${on}
    @pointercancel=${on}
    @wheel=${on}
    @keydown=${on}
  >
    ${picture}
  </div>`;

export function zoomButtons(viewport: Viewport, move: (to: Viewport) => void): TemplateResult {
  const { zoom, mostZoom } = viewport;
  const button = (name: string, factor: number, spent: boolean): TemplateResult =>
    html`<button aria-disabled=${spent} @click=${() => move(zoomAtCentre(factor)(viewport))}>
      ${name}
    </button>`;
  return html`<span class="group"
    >${button(text.zoomIn, 4, zoom >= mostZoom)}${button(text.zoomOut, 0.25, zoom <= 1)}</span
  >`;
}
