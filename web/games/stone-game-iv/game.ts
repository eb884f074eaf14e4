// Stone Game IV as a `Game`.
import { loadChunk } from "../../engine/chunks.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import type { Listing } from "../../model/listing.js";
import type { Game } from "../game.js";
import { classicTable } from "./listings/classic-table.js";
import { PileTable } from "./table.js";

async function listingOf(game: SubtractionGame): Promise<Listing> {
  if (game.classic) return classicTable;
  const listings = await loadChunk("listings", () => import("./listings/listings.js"));
  return listings.listingFor("table", game);
}

export const stoneGameIV: Game = {
  async openTable(request) {
    const [answer, listing] = await Promise.all([request.solve(), listingOf(request.game)]);
    return PileTable.open(answer, listing, request);
  },
  async openMatch(request) {
    return (await loadChunk("match", () => import("./match.js"))).openMatch(request);
  },
};
