// The buttons for the moves. One that takes stones shows them.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { draw } from "../../drawing/draw.js";
import { textWidth } from "../../drawing/measure.js";
import { px } from "../../drawing/px.js";
import { heap, pitches } from "../../drawing/stones.js";
import { limits } from "../../engine/limits.js";
import type { Move } from "../../games/game.js";
import { text } from "../../games/shared/play.en.js";
import { clamp, range } from "../../model/numbers.js";
import type { Typing } from "../../model/typing.js";
import { WidgetError } from "../../model/widget-error.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { numberField } from "../shared/number-field.js";
import { widestBoard } from "../shared/board/layout.js";
import type { Match } from "./match.js";
import { pitchWithin } from "../shared/board/scale.js";

/** Every square up to 100,000 fits. Any further take can be typed. */
const mostButtons = 320;
/** With more moves than this, typing one is quicker than finding it. */
const fewMoves = 12;
const gap = 6;
const iconSide = 42;
const largestStone = 12;
/** Up to ten by ten, an icon's stones still show as stones. */
const mostStones = 100;

interface TakesLayout {
  pitch: number;
  /** How many buttons are in full view. */
  fitting: number;
  lengths: Record<string, number>;
}

/**
 * Sized for the first turn, which has the most moves, so that nothing shifts as they become fewer.
 */
function layOutTakes(openingTakes: number[], hints: boolean, width: number): TakesLayout {
  const largest = openingTakes.slice(0, mostButtons).at(-1) ?? 1;
  const least = Math.max(
    hints ? 88 : 62,
    Math.ceil(textWidth(text.take({ take: largest }), 13, true)) + 10,
  );
  const room = Math.min(width, widestBoard);
  const columns = Math.max(1, Math.floor((room + gap) / (least + gap)));
  const rows = Math.ceil(openingTakes.length / columns);
  const rowHeight = iconSide + (hints ? 50 : 34);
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

function amountField(moves: Move[], typing: Typing, play: (move: Move) => void): unknown {
  const taking = (stones: number | null): Move | undefined =>
    moves.find((move) => move.stones === stones);
  const field = {
    name: "amount",
    label: text.amount,
    action: text.takeIt,
    value: null,
    range: [1, limits.lessonPile] as const,
    check(typed: number): void {
      if (!taking(typed))
        throw new WidgetError("invalid-moves", () => text.illegal({ take: typed }));
    },
    use(typed: number | null): void {
      const move = taking(typed);
      if (move) play(move);
    },
  };
  return numberField(field, typing);
}

/** The takes that the largest pile allows at the start. No later turn has more. Empty in a game without piles. */
function openingTakesOf({ game: { start } }: Match): number[] {
  const byPile = range(0, start.pileCount - 1).map((pile) =>
    start.moves(pile).flatMap(({ stones }) => stones ?? []),
  );
  return byPile.reduce((most, takes) => (takes.length > most.length ? takes : most));
}

/** The width of a button for the longest position in a label, whose no-break spaces keep it on one line. */
function leastChoiceWidth(moves: Move[]): number {
  const names = moves.flatMap((move) => move.label().match(/\S*(\u00a0\S*)+/g) ?? []);
  return Math.max(0, ...names.map((name) => textWidth(name, 15, true))) + 2 * gap;
}

export function moveButtons(
  match: Match,
  width: number,
  typing: Typing,
  play: (move: Move) => void,
): TemplateResult {
  const { computersTurn, options } = match;
  const moves = match.position.moves(match.pile);
  const openingTakes = openingTakesOf(match);
  const { pitch, fitting, lengths } = layOutTakes(openingTakes, options.hints, width);
  const hints = options.hints && !computersTurn;
  const button = (move: Move): TemplateResult => {
    const { stones } = move;
    return html`<button
      class=${hints && move.best ? "good" : ""}
      aria-disabled=${computersTurn}
      @click=${() => play(move)}
    >
      ${stones ? guard([stones, pitch], () => icon(stones, pitch)) : nothing} <b>${move.label()}</b>
      ${hints ? html`<small>${move.hint()}</small>` : nothing}
    </button>`;
  };
  const shown = moves.slice(0, mostButtons);
  const more = moves.length - shown.length;
  const look =
    openingTakes.length === 0 ? "choices" : moves.length > fitting ? "takes overflowing" : "takes";
  return html`<div
      class="${look} scrolls"
      role="group"
      aria-label=${text.takes}
      ${px(openingTakes.length > 0 ? lengths : { "--least-width": leastChoiceWidth(shown) })}
      @click=${ignoreSecondTap}
    >
      ${shown.map(button)}
      ${more > 0 ? html`<span class="note">${text.moreMoves({ count: more })}</span>` : nothing}
    </div>
    ${openingTakes.length > fewMoves ? amountField(moves, typing, play) : nothing}`;
}
