import { TableFigure } from "../shared/table-figure.js";
import type { ViewKind } from "../shared/view-kind.js";

export const kind: ViewKind = {
  css: "",
  open: async (request, host) => new TableFigure(await request.game.openTable(request), host),
};
