import { html, nothing, type TemplateResult } from "lit-html";
import { isPrivate } from "../builder/site-address.js";
import { inPageLanguage } from "../shared/page-language.js";
import { text } from "./own-game.en.js";

async function copy(button: HTMLElement, snippet: string): Promise<void> {
  let outcome: "copied" | "copyBlocked" = "copied";
  try {
    await navigator.clipboard.writeText(snippet);
  } catch {
    outcome = "copyBlocked";
  }
  const status = button.nextElementSibling as HTMLElement;
  status.textContent = inPageLanguage(() => text[outcome]);
  setTimeout(() => (status.textContent = ""), 4000);
}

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
      <button type="button" @click=${({ target }: Event) => copy(target as HTMLElement, snippet)}>
        ${text.copy}
      </button>
      <span class="note" role="status"></span>
    </div>`;

export const snippetPanel = (body: TemplateResult): TemplateResult =>
  html`<details>
    <summary>${text.snippet}</summary>
    ${body}
  </details>`;
