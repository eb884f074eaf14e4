// The panel that reviews a finished match.
import { html, nothing, type TemplateResult } from "lit-html";
import { text } from "../../games/shared/play.en.js";
import type { Players } from "../../model/setting-types.js";
import { describeTurn, type Turn } from "../shared/board/turn.js";
import type { Match } from "./match.js";

export const longestRefutation = 24;

function refutationSoFar(turns: Turn[], solo: boolean, players: Players): unknown {
  const [first] = turns;
  if (!first) return nothing;
  const isCutShort = turns.length === longestRefutation && !turns.at(-1)?.after.result;
  return html`<div>
    ${solo ? nothing : text.refutation({ player: players[first.before.mover] })}
    <ol>
      ${turns.map((turn) => html`<li>${describeTurn(turn, players)}</li>`)}
    </ol>
    ${isCutShort ? text.andSoOn : nothing}
  </div>`;
}

/** `refute` starts to play the best line from the mistake out on the board. */
export function reviewPanel(
  { mistakes, refutation = [], game }: Match,
  review: string[],
  players: Players,
  refute: () => void,
): TemplateResult {
  return html`<div class="panel stack review">
    <b>${text.review}</b>
    ${review.map((sentence) => html`<p>${sentence}</p>`)}
    ${mistakes.length > 0 ? html`<div><button class="primary" @click=${refute}>${text.refute}</button></div>` : nothing}
    ${refutationSoFar(refutation, game.solo, players)}
  </div>`;
}
