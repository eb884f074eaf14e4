// The moves on the chosen pile, each drawn as the stones that it takes.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { draw } from "../../drawing/draw.js";
import { textWidth } from "../../drawing/measure.js";
import { px } from "../../drawing/px.js";
import { heap, pitches } from "../../drawing/stones.js";
import type { Move } from "../../engine/subtraction-game.js";
import { clamp } from "../../model/numbers.js";
import type { Sitting } from "../../model/sitting.js";
import type { Typing } from "../../model/typing.js";
import { WidgetError } from "../../model/widget-error.js";
import { text } from "../../text/en/play.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { numberField } from "../shared/number-field.js";
import { widestBoard } from "./board-layout.js";
import { pitchWithin } from "./scale.js";

/** Every square up to 100,000 fits. Any further take can be typed. */
const mostButtons = 320;
/** With more moves than this, typing one is quicker than finding it. */
const fewMoves = 12;
const gap = 6;
const iconSide = 42;
const largestStone = 12;
/** Up to ten by ten, an icon's stones still show as stones. */
const mostStones = 100;

function hint({ wins, movesToEnd: moves }: Move): string {
  if (moves === undefined) return wins ? text.hints.wins : text.hints.loses;
  return (wins ? text.hints.winsIn : text.hints.losesIn)({ moves });
}

interface TakesLayout {
  pitch: number;
  /** How many buttons are in full view. */
  fitting: number;
  lengths: Record<string, number>;
}

/** Sized for the opening, which has the most moves, so that nothing shifts as they dwindle. */
function layOutTakes({ openingTakes, options }: Sitting, width: number): TakesLayout {
  const largest = openingTakes.slice(0, mostButtons).at(-1) ?? 1;
  const least = Math.max(
    options.hints ? 88 : 62,
    Math.ceil(textWidth(text.take({ take: largest }), 13, true)) + 10,
  );
  const room = Math.min(width, widestBoard);
  const columns = Math.max(1, Math.floor((room + gap) / (least + gap)));
  const rows = Math.ceil(openingTakes.length / columns);
  const rowHeight = iconSide + (options.hints ? 50 : 34);
  // Part of a further row shows that the list scrolls.
  const shown = rows > 2 ? 1.6 : rows;
  return {
    pitch: clamp(pitchWithin(iconSide, largest), pitches.least, largestStone),
    fitting: columns * Math.floor(shown),
    lengths: { height: shown * (rowHeight + gap), "--least": least, "--row": rowHeight },
  };
}

/** A take that is too large for its button shrinks to fit. */
function icon(take: number, pitch: number): TemplateResult {
  const scene = heap(take, take > mostStones ? iconSide / Math.sqrt(take) : pitch, "accent");
  return draw(scene, undefined, Math.min(1, iconSide / scene.width));
}

function amountField(sitting: Sitting, typing: Typing, take: (amount: number) => void): unknown {
  const { moves, match, chosenPile } = sitting;
  const field = {
    name: "amount",
    label: text.amount,
    action: text.takeIt,
    value: null,
    range: [1, match.standing.position[chosenPile] ?? 0] as const,
    check(typed: number): void {
      if (!moves.some((move) => move.take === typed))
        throw new WidgetError("invalid-moves", () => text.illegal({ take: typed }));
    },
    use(typed: number | null): void {
      if (typed) take(typed);
    },
  };
  return numberField(field, typing);
}

export function takes(
  sitting: Sitting,
  width: number,
  typing: Typing,
  take: (amount: number) => void,
): TemplateResult {
  const { moves, computersTurn, options, match, openingTakes } = sitting;
  const { pitch, fitting, lengths } = layOutTakes(sitting, width);
  const hints = options.hints && !computersTurn;
  const button = (move: Move): TemplateResult =>
    html`<button
      class=${hints && move.wins ? "good" : ""}
      aria-disabled=${computersTurn}
      @click=${() => take(move.take)}
    >
      ${guard([move.take, pitch], () => icon(move.take, pitch))}
      <b>${text.take({ take: move.take })}</b>
      ${hints ? html`<small>${hint(move)}</small>` : nothing}
    </button>`;
  const more = moves.length - mostButtons;
  return html`<div
      class="takes scrolls ${moves.length > fitting ? "overflowing" : ""}"
      @click=${ignoreSecondTap}
      role="group"
      aria-label=${text.takes}
      ${px(lengths)}
    >
      ${moves.slice(0, mostButtons).map(button)}
      ${more > 0 ? html`<span class="note">${text.moreMoves({ count: more })}</span>` : nothing}
    </div>
    ${options.hints && match.standing.position.length === 1 ? html`<p class="note">${text.hintNote}</p>` : nothing}
    ${openingTakes.length > fewMoves ? amountField(sitting, typing, take) : nothing}`;
}
