import { html, nothing, type TemplateResult } from "lit-html";
import { copyButton } from "../../views/shared/copy-button.js";
import { isPrivate } from "../builder/site-address.js";
import { text } from "./own-game.en.js";

function addressWarning(library: URL): unknown {
  if (!isPrivate(library)) return nothing;
  const file = "stone-game.zip";
  return html`<p class="warning">
    ${text.privateAddress}
    <a href=${new URL(file, library).href} download>${text.download({ file })}</a>
  </p>`;
}

/** `library` is the address that the snippet loads. */
export const snippetBox = (snippet: string, library: string): TemplateResult =>
  html`${addressWarning(new URL(library))}
    <label for="snippet" class="note">${text.paste}</label>
    <textarea id="snippet" readonly rows="8" wrap="off" .value=${snippet}></textarea>
    <div class="run-bar">
      ${copyButton(snippet, text.copy, () => document.querySelector("#snippet"))}
    </div>`;

export const snippetPanel = (body: TemplateResult): TemplateResult =>
  html`<details>
    <summary>${text.snippet}</summary>
    ${body}
  </details>`;
