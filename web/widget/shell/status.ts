import { html, nothing, type TemplateResult } from "lit";
import type { Status } from "../../model/inquiry.js";
import type { Problem } from "../../model/problem.js";
import { text } from "./text.js";

type Ask = (approved: boolean) => void;

/** `keptPile` is the pile still on screen, if a problem kept it from being replaced. */
export function problemList(
  problems: Problem[],
  keptPile: number | undefined,
  retry: Ask,
): unknown {
  if (problems.length === 0) return nothing;
  return html`<div part="error" id="error" class="error" role="alert">
    ${problems.map(({ message }) => html`<p>${message}</p>`)}
    ${keptPile === undefined ? nothing : html`<p class="note">${text.stillShowing(keptPile)}</p>`}
    ${problems.some(({ code }) => code === "load-failed") ? html`<button @click=${() => retry(false)}>${text.retry}</button>` : nothing}
  </div>`;
}

/** Stands in for the verdict until there is one. The one button keeps the focus as its job changes. */
export function statusPanel(
  status: Status,
  n: number,
  ask: Ask,
  cancel: () => void,
): TemplateResult {
  const solving = status.kind === "solving";
  const [message, action] = solving
    ? [text.solving(n), text.cancel]
    : status.kind === "waiting"
      ? [text.waiting(n), text.solve]
      : [text.cancelled, text.resume];
  const act = solving ? cancel : () => ask(true);
  return html`<div class="status ${status.kind}">
    <p role="status">${message}</p>
    ${solving ? html`<progress aria-label=${text.progress} .value=${status.fraction}></progress><span class="note">${text.remaining(status.fraction, status.secondsLeft)}</span>` : nothing}
    <button class=${solving ? "" : "primary"} @click=${act}>${action}</button>
  </div>`;
}
