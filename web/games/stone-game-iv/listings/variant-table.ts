// The table's listing under other rules than the classic ones. It loads with the first such game.
import type { SubtractionGame } from "../../../engine/subtraction-game.js";
import type { Listing } from "../../../model/listing.js";
import { listingFor } from "./listings.js";

export const variantTable = (game: SubtractionGame): Listing => listingFor("table", game);
