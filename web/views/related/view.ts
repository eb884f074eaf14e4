// The table and the play view of every similar problem. A problem is its file in problems/, and its
// four listings.
import { inputCheck, Study } from "../../engine/study.js";
import type { RelatedGame } from "../../engine/types.js";
import { presentationOf } from "../../games/presentations.js";
import { Duel } from "../../model/duel.js";
import { readListing } from "../../model/listing.js";
import { keyOf } from "../../model/settings.js";
import { inputOf } from "../../model/study-input.js";
import panelsCss from "../shared/panels.css?inline";
import type { ViewKind } from "../shared/view-kind.js";
import { RelatedFigure } from "./figure.js";
import { RelatedMatch } from "./match.js";

import css from "./related.css?inline";

const listings = import.meta.glob<string>("../../games/*/listing.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const kind: ViewKind = {
  css: panelsCss + css,
  async open({ settings, control, keep, guard }, host) {
    const game = settings.game as RelatedGame;
    const check = await inputCheck(game);
    guard((changed) => check(inputOf(changed)));
    const study = await Study.open(game, inputOf(settings), control);
    const problem = presentationOf(game, study.input);
    if (settings.view === "table")
      return new RelatedFigure(
        study,
        problem,
        readListing(listings, `../../games/${game}/listing`),
        host,
      );
    const duel = keep("duel", keyOf("game", settings), () => new Duel(study.start));
    return new RelatedMatch(study, problem.match, duel, host);
  },
};
