import panelsCss from "../shared/panels.css?inline";
import type { ViewKind } from "../shared/view-kind.js";
import css from "./pattern.css?inline";
import { openPiles } from "./piles-view.js";
import { PositionsView } from "./positions/positions-view.js";

export const kind: ViewKind = {
  css: panelsCss + css,
  async open(request, host) {
    const map = await request.game.openMap?.(request);
    if (!map) return openPiles(request, host);
    return new PositionsView(
      map,
      request.keep("list filter", "", () => ({ onlyLosses: false })),
      host,
    );
  },
};
