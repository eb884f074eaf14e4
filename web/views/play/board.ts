// The board: two seats with piles of stones between them, or a row of tiles.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { draw } from "../../drawing/draw.js";
import { px } from "../../drawing/px.js";
import type { Box } from "../../drawing/scene.js";
import { tileRow } from "../../drawing/stage.js";
import { heap } from "../../drawing/stones.js";
import { text } from "../../games/shared/play.en.js";
import { formatNumber, sentences } from "../../text/format.js";
import { layOutBoard, type BoardLayout } from "./board-layout.js";
import type { Match } from "./match.js";

import type { PlayFrame, Seat, SeatedBoard } from "./frame.js";

const at = ({ x, y, width, height }: Box): unknown => px({ left: x, top: y, width, height });

function describeSeat({ name, caption, card }: Seat): string {
  const state = card?.state;
  if (state === "win" || state === "loss") return text.seatIn[state]({ name });
  return sentences(name, caption);
}

function held({ card, took }: Seat, box: Box, { piles, pitch }: BoardLayout): unknown {
  if (card) {
    const { state, number, label } = card;
    return html`<span class="cell card ${state}"><small>${number}</small> <b>${label}</b></span>`;
  }
  const from = took && piles[took.pile];
  if (!from) return html`<span class="cell card unknown"></span>`;
  return html`<span class="take" ${px({ "--x": from.x - box.x, "--y": from.y - box.y })}
    >${draw(heap(took.take, pitch, "accent"))}</span
  >`;
}

/** Several piles are buttons, which `choose` the one to take from. */
function pileBoard(
  { seats, piles, largest }: SeatedBoard,
  match: Match,
  width: number,
  choose: (index: number) => void,
): TemplateResult {
  const layout = layOutBoard(piles.length, largest, width);
  const seatViews = seats.map((seat, player) => {
    const box = layout.seats[player] as Box;
    // Keyed, so that the animation runs again for each take.
    return html`<div
      class="seat ${seat.card ? "mover" : "taken"}"
      role="img"
      aria-label=${describeSeat(seat)}
      ${at(box)}
    >
      <b>${seat.name}</b>
      ${keyed(piles.map(({ count }) => count).join(), held(seat, box, layout))}
      <small>${seat.caption}</small>
    </div>`;
  });
  const pileViews = piles.map(({ count, nimValue: value }, index) => {
    const place = at(layout.piles[index] as Box);
    const stones = html`<span>${draw(heap(count, layout.pitch, "muted"))}</span>`;
    if (value === undefined) {
      const name = text.stones({ count });
      return html`<div class="heap" role="img" aria-label=${name} ${place}>
        ${stones}<small>${name}</small>
      </div>`;
    }
    return html`<button
      class="heap"
      aria-label=${text.pile({ which: text.nth({ nth: index + 1 }), count, value })}
      aria-pressed=${!match.position.result && index === match.pile}
      aria-disabled=${!match.position.result && !match.canTakeFrom(index)}
      ${place}
      @click=${() => choose(index)}
    >
      <b>${formatNumber(count)}</b> ${stones} <small>${text.nimValue({ value })}</small>
    </button>`;
  });
  return html`<div class="stage board" ${px({ height: layout.height })}>
    ${seatViews}${pileViews}
  </div>`;
}

export function board(
  shown: PlayFrame["board"],
  match: Match,
  width: number,
  choose: (index: number) => void,
): TemplateResult {
  if ("piles" in shown) return pileBoard(shown, match, width, choose);
  return html`<div part="stage" class="panel stack tile-board">
    ${shown.tiles.length > 0 ? html`<div class="scrolls" tabindex="0">${tileRow(shown.tiles)}</div>` : nothing}
    <p>${shown.status}</p>
  </div>`;
}
