import { loadGame } from "../../games/load.js";
import { TableFigure } from "../shared/table-figure.js";
import type { ViewKind } from "../shared/view-kind.js";

export const kind: ViewKind = {
  css: "",
  async open(request, host) {
    const game = await loadGame(request.settings.game);
    return new TableFigure(await game.openTable(request), host);
  },
};
