// The lines around the running one, and the variables there.
import { html, nothing, type TemplateResult } from "lit-html";
import { px, style } from "../../../drawing/px.js";
import { clamp } from "../../../model/numbers.js";
import { highlighted } from "../../shared/code-panel.js";
import type { ReplayFrame } from "./frame.js";
import type { History } from "../../../check/replay/history.js";
import { text } from "./replay.en.js";

export interface RecordedListing {
  lines: string[];
  /** The first and the last line that ever run. */
  top: number;
  bottom: number;
  /** The characters that the variables need at most. Room is kept, so that nothing below moves. */
  variablesLength: number;
  /** The same for the running line, which wraps. */
  lineLength: number;
  recurses: boolean;
}

const linesShown = 7;
const callsShown = 3;
/** Of the variables' font, in pixels. */
const [characterWidth, rowHeight] = [9, 21];
/** Of the code's font, and of what stands beside a line, in pixels. */
const [codeCharacterWidth, gutterWidth] = [7.9, 64];
const mostWraps = 3;

export function listingOf(lines: string[], { steps, calls }: History): RecordedListing {
  const run = steps.map(({ line }) => line);
  const [top, bottom] = [Math.max(1, Math.min(...run)), Math.max(...run)];
  const sharedIndent = lines
    .slice(top - 1, bottom)
    .map((line) => line.search(/\S/))
    .reduce((least, indent) => (indent < 0 ? least : Math.min(least, indent)), Infinity);
  return {
    lines: lines.map((line) => line.slice(sharedIndent)),
    top,
    bottom,
    variablesLength: Math.max(
      ...steps.map(
        ({ variables }) => variables.map((pair) => `${pair.join(" = ")}  `).join("").length,
      ),
    ),
    lineLength: Math.max(...run.map((line) => lines[line - 1]?.slice(sharedIndent).length ?? 0)),
    recurses: calls.some(({ recursive }) => recursive),
  };
}

export function codeWindow(
  listing: RecordedListing,
  frame: ReplayFrame,
  width: number,
): TemplateResult {
  const { lines, variablesLength, lineLength, recurses } = listing;
  const { line, isFault, variables, stack } = frame;
  // The line at fault may be one that never ran.
  const [top, bottom] = [Math.min(line, listing.top), Math.max(line, listing.bottom)];
  const first = clamp(
    line - Math.floor(linesShown / 2),
    top,
    Math.max(top, bottom - linesShown + 1),
  );
  const shown = lines.slice(first - 1, Math.min(bottom, first - 1 + linesShown));
  const row = (code: string, at: number): TemplateResult => {
    const content = html`<i aria-hidden="true">${first + at}</i>${highlighted(code)}`;
    return first + at === line
      ? html`<mark class=${isFault ? "fault" : ""} aria-current="step">${content}</mark>`
      : html`<span>${content}</span>`;
  };
  const calls = [...(stack.length > callsShown ? ["…"] : []), ...stack.slice(-callsShown)];
  const rows = Math.ceil((variablesLength * characterWidth) / (width - 24)) + Number(recurses);
  const wraps = Math.floor((lineLength * codeCharacterWidth) / (width - gutterWidth));
  const codeRows = shown.length + Math.min(wraps, mostWraps);
  return html`<div class="code">
    <pre
      tabindex="0"
      role="group"
      aria-label=${text.code}
    ><code ${style({ "min-height": `${String(codeRows)}lh` })}>${shown.map(row)}</code></pre>
    <code class="variables" ${px({ "min-height": rows * rowHeight + 17 })}
      >${variables.map((variable) => html`<span>${variable}</span>`)}${recurses ? html`<span class="calls">${calls.join(" › ")}</span>` : nothing}</code
    >
  </div>`;
}
