import { html, nothing, type TemplateResult } from "lit";
import type { Line } from "../listings/listing.js";
import type { Context, Host } from "../view.js";
import { codePanel, runningLine } from "./code-panel.js";

/** The code panel's width and the gap before it, when it stands beside the picture. */
const codeColumn = 470;

/** The room for a view's picture. */
export function stageWidth(context: Context): number {
  return context.shows("code") && context.width >= 980 ? context.width - codeColumn : context.width;
}

interface Animation {
  picture: unknown;
  controls: unknown;
  /** Below the controls. */
  extras: unknown;
  frame: { narration: string; line: string; variables: string[] };
  lines: Line[];
}

/** How every animation is arranged: picture, narration, controls, and code below or beside them. */
export function stageLayout(
  { picture, controls, extras, frame, lines }: Animation,
  context: Context,
  host: Host,
): TemplateResult {
  const beside = stageWidth(context) < context.width;
  const code = context.shows("code");
  return html`<div class=${beside ? "beside" : ""}>
    <div>
      ${picture}
      ${context.shows("narration") ? html`<p part="narration" class="narration">${frame.narration}</p>` : nothing}
      ${code && !beside && frame.line ? runningLine(lines, frame.line, frame.variables) : nothing}
      ${controls} ${extras}
    </div>
    ${code ? codePanel(lines, frame.line, frame.variables, context, host) : nothing}
  </div>`;
}
