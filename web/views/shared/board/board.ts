// The board: two seats with piles of stones between them, or a row of tiles.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { draw } from "../../../drawing/draw.js";
import { px } from "../../../drawing/px.js";
import type { Box } from "../../../drawing/scene.js";
import { tileRow } from "../../../drawing/stage.js";
import { heap } from "../../../drawing/stones.js";
import { text } from "../../../games/shared/play.en.js";
import { formatNumber, sentences } from "../../../text/format.js";
import { layOutBoard, type BoardLayout } from "./layout.js";
import type { Seat, SeatedBoard, ShownBoard } from "./frame.js";

/** With several piles, the reader chooses the one to take from. */
export interface PileChoice {
  chosen: number | undefined;
  isStuck: (pile: number) => boolean;
  choose: (pile: number) => void;
}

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
  if (!from) return html`<span class="cell card unknown empty"></span>`;
  return html`<span class="take" ${px({ "--x": from.x - box.x, "--y": from.y - box.y })}
    >${draw(heap(took.take, pitch, "accent"))}</span
  >`;
}

function pileBoard(
  { seats, piles, largest }: SeatedBoard,
  width: number,
  choice?: PileChoice,
): TemplateResult {
  const layout = layOutBoard(piles.length, largest, width);
  const seatViews = seats.map((seat, player) => {
    const box = layout.seats[player] as Box;
    // Keyed, so that the animation runs again for each take.
    return html`<div
      class="seat ${seat.isMover ? "mover" : "taken"}"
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
    if (value === undefined || !choice) {
      const name = text.stones({ count });
      return html`<div class="heap" role="img" aria-label=${name} ${place}>
        ${stones}<small>${name}</small>
      </div>`;
    }
    return html`<button
      class="heap"
      aria-label=${text.pile({ which: text.nth({ nth: index + 1 }), count, value })}
      aria-pressed=${index === choice.chosen}
      aria-disabled=${choice.isStuck(index)}
      ${place}
      @click=${() => choice.choose(index)}
    >
      <b>${formatNumber(count)}</b> ${stones} <small>${text.nimValue({ value })}</small>
    </button>`;
  });
  return html`<div part="stage" class="stage board" ${px({ height: layout.height })}>
    ${seatViews}${pileViews}
  </div>`;
}

export function board(shown: ShownBoard, width: number, choice?: PileChoice): TemplateResult {
  if ("piles" in shown) return pileBoard(shown, width, choice);
  const { tiles, room, status } = shown;
  const rows = html`${room && html`<div class="room">${tileRow(room)}</div>`}${tileRow(tiles)}`;
  return html`<div part="stage" class="panel stack tile-board">
    ${(room ?? tiles).length > 0 ? html`<div class="scrolls" tabindex="0">${rows}</div>` : nothing}
    <p>${status}</p>
  </div>`;
}
