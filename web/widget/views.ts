import { loadChunk } from "../engine/chunks.js";
import { Problem } from "../model/problem.js";
import { itemsOf, type Settings } from "../model/settings.js";
import { formatNumber } from "../model/words.js";
import { kind as table } from "./table/table.js";
import type { ViewKind } from "./view.js";

// Only the table is part of the first download.
const loaders: Record<Settings["view"], () => Promise<{ kind: ViewKind }>> = {
  table: () => Promise.resolve({ kind: table }),
  play: () => import("./play/play.js"),
  tree: () => import("./tree/tree.js"),
  quiz: () => import("./quiz/quiz.js"),
  mistakes: () => import("./mistakes/mistakes.js"),
  pattern: () => import("./pattern/pattern.js"),
};

/** Loads the view that the settings name, and refuses a pile that is too large for it. */
export async function loadView({ view, n, piles }: Settings): Promise<ViewKind> {
  const { kind } = await loadChunk(view, loaders[view]);
  const [name, largest] =
    view === "play" && piles
      ? ["One of the piles", Math.max(...itemsOf(piles).slice(0, 99).map(Number))]
      : ["n", n];
  if (kind.largestPile && largest > kind.largestPile) {
    throw new Problem(
      "too-large",
      `${name} is above the limit of ${formatNumber(kind.largestPile)} for the ${view} view.`,
    );
  }
  return kind;
}
