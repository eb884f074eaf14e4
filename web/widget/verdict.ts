import { html, nothing, type TemplateResult } from "lit-html";
import { sentences, spaceAfter } from "../text/format.js";
import { bestLine, hasTransport } from "../views/shared/best-play.js";
import type { Context, View } from "../views/shared/view-kind.js";

/** Undefined if the view shows none. `stale` says which earlier input a verdict answers, if it does. */
export function verdictPanel(
  view: View,
  context: Context,
  stale?: string,
): TemplateResult | undefined {
  const verdict = view.verdict?.(context.players);
  if (!verdict) return undefined;
  const { headline, note = "", bestMove, length } = verdict;
  const smallPrint = !hasTransport(view.track, context);
  // The line about a stale verdict names its rules already.
  const rest = sentences(smallPrint && verdict.otherWins, !stale && verdict.rules, verdict.period);
  const space = spaceAfter(bestMove);
  return html`<div
    part="verdict"
    class="verdict ${context.settings.verdict} ${note || rest || stale ? "noted" : ""}"
  >
    ${stale ? html`<p class="kept">${stale}</p>` : nothing}
    <p>
      <strong>${headline}</strong>
      ${note}${spaceAfter(note)}<span part="best-move">${bestMove}</span>${space}<span
        class="length"
        >${length}</span
      >${space}${rest}
    </p>
    ${smallPrint ? bestLine(verdict) : nothing}
  </div>`;
}
