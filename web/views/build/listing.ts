// The listing, with a button in each gap.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Language } from "../../model/listing.js";
import { text as shellText } from "../../text/shared/shell.en.js";
import { highlighted } from "../shared/code-panel.js";
import { copyButton } from "../shared/copy-button.js";
import { select } from "../shared/select.js";
import type { Context, Host } from "../shared/view-kind.js";
import type { BuildFrame } from "./frame.js";
import { linesOf, type Gap, type Piece } from "./gaps.js";
import { text } from "./build.en.js";

export function gapListing(
  { lines, cells, blamed }: BuildFrame,
  current: Gap,
  open: (gap: Gap) => void,
  { settings }: Context,
  host: Host,
): TemplateResult {
  const piece = ({ code, gap }: Piece): unknown => {
    if (!gap) return highlighted(code);
    const name = text.gaps[gap];
    // Print hides every button, and shows `data-code` in its place.
    return html`<span class="gap ${gap === blamed ? "blamed" : ""}" data-code=${code || "____"}
      ><button
        aria-label=${code ? text.filledGap({ gap: name, code }) : text.emptyGap({ gap: name })}
        aria-current=${gap === current}
        @click=${() => open(gap)}
      >
        <span>${code}</span>
      </button></span
    >`;
  };
  const rows = lines.map((line) => html`<span>${line.map(piece)}</span>`);
  const source = linesOf(lines).map((line) => `${line}\n`);
  return html`<div part="code" class="code">
    <div class="bar">
      ${select<Language>(shellText.language, shellText.languages, settings.code, (code) => host.change({ code }))}
      ${cells.length > 0 ? copyButton(source.join("")) : nothing}
    </div>
    <pre role="group" aria-label=${shellText.listing}><code>${rows}</code></pre>
  </div>`;
}
