import { html, type TemplateResult } from "lit-html";
import { text } from "../../text/shared/shell.en.js";
import { copyListener, type FindSource } from "./copy.js";

const listingBeside: FindSource = (button) => button.closest(".code")?.querySelector("pre");

export function copyButton(
  content: string,
  label: string = text.copy,
  findSource = listingBeside,
): TemplateResult {
  const copy = copyListener(label, () => content, findSource);
  return html`<button aria-live="polite" .textContent=${label} @click=${copy}></button>`;
}
