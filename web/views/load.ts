import { loadChunk } from "../engine/chunks.js";
import { defaults, type Settings } from "../model/settings.js";
import { WidgetError } from "../model/widget-error.js";
import { text } from "../text/en/settings.js";
import type { ViewKind } from "./shared/view-kind.js";
import { kind as table } from "./table/view.js";

// Only the table is part of the first download.
const lazyViews = import.meta.glob<{ kind: ViewKind }>(["./*/view.ts", "!./table/*"]);

export function folderOf({ view, game, mistake }: Settings): string {
  // The check view began as one of the mistakes, and links to it stay good.
  if (view === "mistakes" && mistake === "check") return "check";
  // The similar problems share one folder for their table and their match.
  return game !== defaults.game && (view === "table" || view === "play") ? "related" : view;
}

export async function loadView(settings: Settings): Promise<ViewKind> {
  const name = folderOf(settings);
  if (settings.game !== defaults.game && name !== "related" && name !== "check")
    throw new WidgetError("unsupported", () => text.ourGameOnly);
  const load = lazyViews[`./${name}/view.ts`];
  return load ? (await loadChunk(name, load)).kind : table;
}
