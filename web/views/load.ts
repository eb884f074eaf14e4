import { loadChunk } from "../engine/chunks.js";
import type { Game } from "../games/game.js";
import { openGame } from "../games/load.js";
import { hasView } from "../model/setting-table.js";
import type { Settings } from "../model/settings.js";
import type { SolveRequest } from "../model/solve-request.js";
import { WidgetError } from "../model/widget-error.js";
import { text } from "../text/shared/settings.en.js";
import type { Host, View, ViewKind } from "./shared/view-kind.js";
import { kind as table } from "./table/view.js";

// Only the table is part of the first download.
const lazyViews = import.meta.glob<{ kind: ViewKind }>(["./*/view.ts", "!./table/*"]);

export interface LoadedView {
  css: string;
  game: Game;
  open: (request: SolveRequest, host: Host) => Promise<View>;
}

async function loadKind(name: string): Promise<ViewKind> {
  const load = lazyViews[`./${name}/view.ts`];
  return load ? (await loadChunk(name, load)).kind : table;
}

/** Loads the view and the game that `settings` name, side by side. */
export async function loadView(settings: Settings): Promise<LoadedView> {
  const name = settings.view;
  if (!hasView(settings.game, name)) throw new WidgetError("unsupported", () => text.ourGameOnly);
  const [game, kind] = await Promise.all([openGame(settings), loadKind(name)]);
  return { css: kind.css, game, open: (request, host) => kind.open({ ...request, game }, host) };
}
