// Every game of cpp/related, as a `Game`. C++ solves it, and its presentation puts that into words.
import { describeGame, openRelated } from "../../engine/related-games.js";
import type { SolvedGame } from "../../engine/solved-game.js";
import { inputOf } from "../../model/game-input.js";
import type { GameName } from "../../model/games.js";
import { readListing } from "../../model/listing.js";
import type { SolveRequest } from "../../model/solve-request.js";
import type { Game } from "../game.js";
import { openMatch } from "./match.js";
import type { Presentation } from "./presentation.js";
import { presentationOf } from "./presentations.js";
import { SolvedTable } from "./table.js";

const listings = import.meta.glob<string>("../*/listing.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

async function open(
  name: GameName,
  { settings, control, guard }: SolveRequest,
): Promise<[SolvedGame, Presentation]> {
  const description = await describeGame(name);
  guard((changed) => description.check(inputOf(changed)));
  const input = inputOf(settings);
  const solved = await openRelated(name, input, control);
  return [solved, presentationOf(name, input, solved)];
}

export function gameNamed(name: GameName): Game {
  const stem = `../${name}/listing`;
  const listing = `${stem}.py` in listings ? readListing(listings, stem) : undefined;
  return {
    openTable: async (request) => new SolvedTable(...(await open(name, request)), listing),
    openMatch: async (request) => openMatch(...(await open(name, request)), request.control),
  };
}
