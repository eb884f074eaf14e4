// The buttons that copy or save what a map shows.
import { html, type TemplateResult } from "lit-html";
import type { GameMap } from "../../../games/map.js";
import { copyListener } from "../../shared/copy.js";
import { download } from "../../shared/download.js";
import { text } from "./positions.en.js";

/** Where the clipboard is blocked, the text appears in a box for the reader to copy. */
function copyButton(label: string, content: () => string): TemplateResult {
  const showText = (button: HTMLElement): Element | null | undefined => {
    const box = button.parentElement?.querySelector("textarea");
    return box && Object.assign(box, { hidden: false, value: content() });
  };
  const copy = copyListener(label, content, showText);
  return html`<button aria-live="polite" .textContent=${label} @click=${copy}></button>`;
}

export function takeAway(map: GameMap): TemplateResult {
  const save = (): void => download(new Blob([map.csv()], { type: "text/csv" }), "positions.csv");
  return html`<div class="group take-away">
    ${copyButton(text.copyLosses, () => map.losingText())}
    ${copyButton(text.copyValues, () => map.valuesText())}
    <button @click=${save}>${text.csv}</button>
    <textarea readonly hidden aria-label=${text.toCopy}></textarea>
  </div>`;
}
