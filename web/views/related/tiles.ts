import { html, type TemplateResult } from "lit-html";
import type { Tile } from "../../games/shared/presentation.js";

export function tileRow(tiles: Tile[]): TemplateResult {
  return html`<span class="tiles"
    >${tiles.map(({ text, taken }) => html`<span class="tile ${taken ? "picked" : ""}">${text}</span>`)}</span
  >`;
}
