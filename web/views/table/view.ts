import { loadChunk } from "../../engine/chunks.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { classicTable } from "../../games/stone-game-iv/listings/classic-table.js";
import { Table } from "../../games/stone-game-iv/table.js";
import type { Listing } from "../../model/listing.js";
import { TableFigure } from "../shared/table-figure.js";
import type { ViewKind } from "../shared/view-kind.js";

async function listingOf(game: SubtractionGame): Promise<Listing> {
  if (game.classic) return classicTable;
  const listings = await loadChunk(
    "listings",
    () => import("../../games/stone-game-iv/listings/listings.js"),
  );
  return listings.listingFor("table", game);
}

export const kind: ViewKind = {
  css: "",
  async open(request, host) {
    const [answer, listing] = await Promise.all([request.solve(), listingOf(request.game)]);
    return new TableFigure(await Table.open(answer, request), listing, host);
  },
};
