import { html, nothing, type TemplateResult } from "lit-html";
import type { RunProgress } from "../../check/verdict/run-tests.js";
import { text as shellText } from "../../text/shared/shell.en.js";

export function progressBar({ words, fraction }: RunProgress, cancel: () => void): TemplateResult {
  return html`<div class="bar run-bar">
    <button @click=${cancel}>${shellText.cancel}</button>
    <label class="note">${words()}<progress value=${fraction ?? nothing}></progress></label>
  </div>`;
}
