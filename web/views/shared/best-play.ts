// The verdict's small print. It stands by the transport where there is one, and else in the verdict.
import { html, nothing } from "lit-html";
import type { Players } from "../../model/setting-types.js";
import type { Answer } from "../../model/solve-request.js";
import type { Track } from "../../model/timeline.js";
import { text } from "../../text/en/shell.js";
import type { Context } from "./view-kind.js";

export function hasTransport(track: Track | undefined, { settings, shows }: Context): boolean {
  return track !== undefined && shows("controls") && (settings.view !== "tree" || shows("calls"));
}

export function bestLine({ analysis, line, lineEnds }: Answer, players: Players): unknown {
  if (line.length === 0) return nothing;
  const { movesToEnd } = analysis;
  const rest =
    movesToEnd === null ? text.andSoOn : text.moreTurns({ count: movesToEnd - line.length });
  return html`<details class="line">
    <summary>${text.line}</summary>
    <ol>
      ${line.map((turn, index) => html`<li>${text.turn({ ...turn, player: players[index % 2 ? 1 : 0] })}</li>`)}
    </ol>
    ${lineEnds ? nothing : html`<p>${rest}</p>`}
  </details>`;
}
