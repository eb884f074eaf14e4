// A registered game's position as tiles, for the board and the stage.
import type { Tile } from "../../model/stage.js";
import { excerpt } from "../../text/format.js";
import type { Numbers } from "../shared/presentation.js";
import { minus, Names } from "./notation.js";
import type { SolvedRule } from "./solve-rule.js";

/** The stage has room for no more of a tile. */
const mostStageLines = 3;

/**
 * A tile for each part, or else for each number or character, with those marked that differ in
 * the node `next`.
 */
export function tilesOf(game: SolvedRule, parts: Numbers, next?: number): Tile[] {
  const names = new Names(game);
  if (game.solved.hasSums || game.shown.length > 0)
    return Array.from(parts, (node) => ({ text: names.whole(node) }));
  const itemsOf = (node = 0): string[] =>
    Array.from<string | number>(names.positionOf(node)).map((item) =>
      typeof item === "number" ? minus(item) : item,
    );
  const after = next === undefined ? undefined : itemsOf(next);
  return itemsOf(parts[0]).map((text, at) => ({ text, taken: !!after && after[at] !== text }));
}

export function fitForStage(tile: Tile): Tile {
  const lines = tile.text.split("\n");
  const kept = lines.length > mostStageLines ? [lines.join(" / ")] : lines;
  return { ...tile, text: kept.map(excerpt).join("\n") };
}
