// The stage as markup: the mover's card, the move, and the cards that the move looks up.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Seat, Stage, Tile } from "../model/stage.js";
import { cellClass, cellFace, motionOf } from "./cells.js";
import { draw } from "./draw.js";
import { heapsOf, shortened, type Heap } from "./stage-layout.js";

/** `motion` is the class that moves the card, and `back` what it shows before it turns over. */
function seat({ name, cell, caption }: Seat, motion: string, back = ""): TemplateResult {
  return html`<div class="seat">
    <b>${name}</b>
    <span
      class="card ${cell ? cellClass(cell) : "cell unknown"} ${motion}"
      data-back=${back}
      data-from=${cell?.index ?? nothing}
      >${cell && cellFace(cell)}</span
    >
    <small>${caption}</small>
  </div>`;
}

export function tileRow(tiles: Tile[]): TemplateResult {
  return html`<span class="tiles"
    >${tiles.map(({ text, taken }) => html`<span class="tile ${taken ? "picked" : ""} ${text.includes("\n") ? "lines" : ""}">${text}</span>`)}</span
  >`;
}

function captionedHeap({ scene, caption }: Heap, kind: "taken" | "left"): TemplateResult {
  return html`<div class="heap ${kind}"><span>${draw(scene)}</span><small>${caption}</small></div>`;
}

function moveShown({ move }: Stage, width: number): TemplateResult {
  if ("tiles" in move)
    return html`<div class="heap">
      ${tileRow(shortened(move.tiles, width))}<small>${move.caption}</small>
    </div>`;
  const { taken, left } = heapsOf(move, width);
  return html`${taken ? captionedHeap(taken, "taken") : nothing}${captionedHeap(left, "left")}`;
}

export function stage(shown: Stage, width: number): TemplateResult {
  const { mover, move, others, trying, provisional, description } = shown;
  const motion = mover.cell && provisional ? motionOf(mover.cell) : "";
  // Keyed, so that the entrance animations run again for each new cell and move.
  return html`<div
    part="stage"
    class="stage ${trying ? "trying" : ""}"
    role="img"
    aria-label=${description}
  >
    ${keyed(mover.cell?.index, seat(mover, motion, provisional))}
    ${keyed(
      JSON.stringify([mover.cell?.index, move]),
      html`<div class="heaps">${moveShown(shown, width)}</div>
        ${others.map((other) => seat(other, "dealt"))}`,
    )}
  </div>`;
}

/** Measures where each card's cell is in the table, so that CSS can animate the card from there. */
export function dealFrom(root: ShadowRoot): void {
  for (const card of root.querySelectorAll<HTMLElement>(".trying .dealt")) {
    const from = root
      .querySelector(`[data-cell="${card.dataset.from ?? ""}"]`)
      ?.getBoundingClientRect();
    // Measure the seat, because the card itself is already moving.
    const seat = card.parentElement as HTMLElement;
    if (!from) continue;
    const to = seat.getBoundingClientRect();
    const x = from.x - to.x + (from.width - to.width) / 2;
    const y =
      from.y - to.y - (card.offsetTop - seat.offsetTop) + (from.height - card.offsetHeight) / 2;
    card.style.setProperty("--from", `${String(x)}px ${String(y)}px`);
  }
}
