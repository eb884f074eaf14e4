// Lays out the stones or tiles between the two seats of the stage, for both the screen and exports.
import type { PileMove, Tile } from "../model/stage.js";
import { text } from "../text/shared/stage.en.js";
import { textWidth } from "./measure.js";
import { sizes } from "./metrics.js";
import type { Scene } from "./scene.js";
import { heap, pitchFor } from "./stones.js";
import { tightWidth } from "./widths.js";

/** The height of a card, and of the tallest heap. */
export const { cardHeight } = sizes;
/** The width taken by both seats, the margins, and the gap between the heaps. */
const reserved = 200;
/** The same without the seats, for when the heaps have a row of their own. */
const reservedBelowSeats = 40;
/** More tiles than this fit between the seats only on a wide stage. */
const mostTiles = 6;
/** On a phone, that many fit only if none is wider than three digits. */
const widestShortTile = 30;
/** What such a tile usually takes of a row. */
const shortTilePitch = 36;

export interface Heap {
  scene: Scene;
  caption: string;
}

/** A pile, split by a take if there is one. */
export function heapsOf(
  { pile, take, tried }: PileMove,
  width: number,
): { taken: Heap | undefined; left: Heap } {
  const pitch = pitchFor(
    pile,
    width - (width < tightWidth ? reservedBelowSeats : reserved),
    cardHeight,
  );
  const count = pile - (take ?? 0);
  return {
    taken: take
      ? { scene: heap(take, pitch, "accent"), caption: (tried ? text.try : text.take)({ take }) }
      : undefined,
    left: {
      scene: heap(count, pitch, "muted"),
      caption: (take ? text.leave : text.stones)({ count }),
    },
  };
}

/** Drops the middle of a row that is too long. Both ends stay, because moves take from there. */
export function shortened(tiles: Tile[], width: number): Tile[] {
  const areShort = tiles.every(
    (tile) => textWidth(tile.text, sizes.tileText, true) <= widestShortTile,
  );
  const roomy = width > 500 || areShort;
  const fits = areShort && tiles.length * shortTilePitch <= width - reserved;
  if (fits || tiles.length <= (roomy ? mostTiles : 3)) return tiles;
  const skipped = { text: "…", taken: tiles[roomy ? 3 : 1]?.taken ?? false };
  return [...tiles.slice(0, roomy ? 3 : 1), skipped, ...tiles.slice(roomy ? -2 : -1)];
}
