import { loadChunk } from "../engine/chunks.js";
import { hasView } from "../model/setting-table.js";
import { folderOf, type Settings } from "../model/settings.js";
import { WidgetError } from "../model/widget-error.js";
import { text } from "../text/shared/settings.en.js";
import type { ViewKind } from "./shared/view-kind.js";
import { kind as table } from "./table/view.js";

// Only the table is part of the first download.
const lazyViews = import.meta.glob<{ kind: ViewKind }>(["./*/view.ts", "!./table/*"]);

export async function loadView(settings: Settings): Promise<ViewKind> {
  const name = folderOf(settings);
  if (!hasView(settings.game, name)) throw new WidgetError("unsupported", () => text.ourGameOnly);
  const load = lazyViews[`./${name}/view.ts`];
  return load ? (await loadChunk(name, load)).kind : table;
}
