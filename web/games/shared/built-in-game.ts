// A game of cpp/related/games, as a `Game`. C++ solves it, and its presentation puts that into words.
import { describeGame, openRelated } from "../../engine/related-games.js";
import type { SolvedGame } from "../../engine/solved-game.js";
import type { Control } from "../../engine/types.js";
import { inputOf } from "../../model/game-input.js";
import { readListing } from "../../model/listing.js";
import type { GameOpener } from "../game.js";
import { defaultPresentation } from "./default-presentation.js";
import { builtInJudge } from "./judge.js";
import { openMatch } from "./match.js";
import type { OwnParts } from "./own-parts.js";
import type { Presentation } from "./presentation.js";
import { SolvedTable } from "./table.js";

export function builtInGame(own: OwnParts = {}): GameOpener {
  const listing = own.listings && readListing(own.listings, "./listing");

  return async ({ game: name }) => {
    const description = await describeGame(name);

    async function solve(
      input: readonly number[],
      control: Control,
    ): Promise<[SolvedGame, Presentation]> {
      const solved = await openRelated(name, input, control);
      // A default sentence uses the game's own names for positions and moves.
      const presentation: Presentation = {
        ...defaultPresentation(solved, () => presentation),
        ...own.presentation?.(input),
      };
      return [solved, presentation];
    }

    return {
      problem: name,
      check: (settings) => description.check(inputOf(settings)),
      openTable: async ({ settings, control }) =>
        new SolvedTable(...(await solve(inputOf(settings), control)), listing),
      openMatch: async ({ settings, control }) =>
        openMatch(...(await solve(inputOf(settings), control)), control),
      openJudge: () => builtInJudge(name, own, solve),
    };
  };
}
