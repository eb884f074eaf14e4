// Saves the map on show as an image, with the builder's exporter.
import { html, type TemplateResult } from "lit-html";
import { coloursFor } from "../../drawing/palette.js";
import { loadChunk } from "../../engine/chunks.js";
import { imageWidth } from "../../export/limits.js";
import { text as settingsText } from "../../text/shared/settings.en.js";
import { download } from "../../views/shared/download.js";
import type { LiveWidget } from "../shared/live-widget.js";
import { text } from "./own-game.en.js";

async function savePicture(widget: LiveWidget): Promise<void> {
  const { fileOf } = await loadChunk("export", () => import("../../export/export.js"));
  const figure = widget.frames(imageWidth, 0);
  if (!figure) return;
  const colours = coloursFor(matchMedia("(prefers-color-scheme: dark)").matches);
  const watch = { signal: new AbortController().signal, onProgress: () => undefined };
  const file = await fileOf(figure, "png", { size: "article", unfolded: false, colours }, watch);
  download(file, "pattern.png");
}

export function pictureButton(widget: HTMLElement): TemplateResult {
  const { broken } = settingsText;
  const save = ({ target }: Event): void => {
    const status = (target as Element).nextElementSibling as Element;
    status.textContent = "";
    savePicture(widget as LiveWidget).catch(() => (status.textContent = broken));
  };
  return html`<button type="button" @click=${save}>${text.savePicture}</button>
    <span class="note" role="status"></span>`;
}
