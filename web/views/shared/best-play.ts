// The verdict's small print. It goes beside the playback controls if there are any, and otherwise
// in the verdict.
import { html, nothing } from "lit-html";

import type { Verdict } from "../../model/solve-request.js";
import type { Track } from "../../model/timeline.js";
import { text } from "../../text/shared/shell.en.js";
import type { Context } from "./view-kind.js";

export function hasTransport(track: Track | undefined, { settings, shows }: Context): boolean {
  return track !== undefined && shows("controls") && (settings.view !== "tree" || shows("calls"));
}

export function bestLine({ bestLine: line }: Verdict): unknown {
  if (!line) return nothing;
  return html`<details class="line">
    <summary>${text.line}</summary>
    <ol>
      ${line.turns.map((turn) => html`<li>${turn}</li>`)}
    </ol>
    ${line.rest ? html`<p>${line.rest}</p>` : nothing}
  </details>`;
}
